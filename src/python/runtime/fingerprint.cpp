#include "python/runtime/fingerprint.h"

#include <algorithm>

#include "python/runtime/chance.h"

namespace monty::python {
namespace {

std::uint64_t joined(std::uint64_t a, std::uint64_t b) { return Chance::mixed(a * 31 + b + Chance::golden); }

/// `room` ends the search in a list that holds itself.
Fingerprint take(Value value, int depth, std::int64_t& room) {
  --room;
  std::uint64_t own = joined(static_cast<std::uint64_t>(value.kind), value.is_object() ? 0 : value.bits);
  if (value.kind == Kind::string) {
    for (const char byte : value->text()) own = joined(own, static_cast<unsigned char>(byte));
    room -= value->size / 8;
  }
  if (value.kind == Kind::function || value.kind == Kind::method) own = joined(own, value->flavour);
  Fingerprint all{own, own};
  if (value.kind <= Kind::string || depth > 12) return all;

  const bool is_pool = value.kind >= Kind::list && value.kind <= Kind::dict;
  std::uint64_t key = 0;
  for (std::uint32_t at = 0; at < value->size && room > 0; ++at) {
    if (value->items[at].kind <= Kind::removed) continue;
    const Fingerprint item = take(value->items[at], depth + 1, room);
    all.ordered = joined(all.ordered, item.ordered);
    all.unordered = is_pool ? all.unordered + joined(key, item.unordered) : joined(all.unordered, item.unordered);
    key = value.kind == Kind::dict && at % 2 == 0 ? item.unordered : 0;
  }
  return all;
}

}  // namespace

Fingerprint fingerprint_of(Value value, std::int64_t& ticks) {
  constexpr std::int64_t most_items = 1 << 22;
  std::int64_t room = most_items;
  const Fingerprint fingerprint = take(value, 0, room);
  ticks -= most_items - room;
  return fingerprint;
}

void sort_by_fingerprint(Heap& heap, Value list) {
  std::vector<std::pair<Fingerprint, Value>> entries;
  entries.reserve(list->size);
  for (const Value& item : list->all()) {
    entries.emplace_back(fingerprint_of(item, heap.ticks_left), item);
    heap.spend(16);
  }
  std::ranges::stable_sort(entries, {}, [](const auto& entry) { return entry.first; });
  std::ranges::transform(entries, heap.edit(list)->items, [](const auto& entry) { return entry.second; });
}

}  // namespace monty::python
