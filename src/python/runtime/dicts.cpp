// A dict is its keys and values in the order of their coming. A small one is searched; a large one has a hash table.
#include <algorithm>

#include "python/runtime/collections.h"

namespace monty::python {
namespace {

constexpr std::uint32_t most_searched = 2 * 8;

/// The table's slot for a key. It holds where the key's value is, or 0.
std::uint32_t& slot_for(Heap& heap, const Object* dict, Value key) {
  auto at = static_cast<std::uint32_t>(hash_of(heap, key) * 0x9e3779b97f4a7c15 >> 32);
  for (;; ++at, heap.spend(1)) {
    std::uint32_t& slot = dict->index[at & (dict->used - 1)];
    if (slot == 0 || equal(heap, dict->items[slot - 1], key)) return slot;
  }
}

}  // namespace

void index_dict(Heap& heap, Object* dict) {
  dict->index = nullptr;
  dict->used = 0;
  if (dict->size <= most_searched) return;
  dict->used = std::bit_ceil(dict->size + 1);
  dict->index = static_cast<std::uint32_t*>(heap.allocate(std::uint64_t{dict->used} * sizeof(std::uint32_t)));
  std::fill_n(dict->index, dict->used, 0);
  for (std::uint32_t at = 0; at < dict->size; at += 2) slot_for(heap, dict, dict->items[at]) = at + 1;
  heap.spend(dict->size / 2);
}

Value* find_in_dict(Heap& heap, const Object* dict, Value key) {
  if (dict->index != nullptr) {
    const std::uint32_t at = slot_for(heap, dict, key);
    return at == 0 ? nullptr : dict->items + at;
  }
  if (key.kind != Kind::string) hash_of(heap, key);  // Refuses what cannot be a key
  for (std::uint32_t at = 0; at < dict->size; at += 2) {
    if (equal(heap, dict->items[at], key)) return dict->items + at + 1;
  }
  return nullptr;
}

void put_in_dict(Heap& heap, Value dict, Value key, Value item) {
  Object* edited = heap.edit(dict);
  if (Value* found = find_in_dict(heap, edited, key)) {
    *found = item;
    return;
  }
  heap.push(edited, key);
  heap.push(edited, item);
  if (edited->size >= edited->used) return index_dict(heap, edited);
  slot_for(heap, edited, key) = edited->size - 1;
}

Value take_from_dict(Heap& heap, Value dict, Value key) {
  Object* edited = heap.edit(dict);
  const Value* found = find_in_dict(heap, edited, key);
  if (found == nullptr) return {};
  const Value taken = *found;
  const auto at = static_cast<std::uint32_t>(found - edited->items);
  splice(heap, dict, at - 1, at + 1, {});
  index_dict(heap, edited);
  return taken;
}

}  // namespace monty::python
