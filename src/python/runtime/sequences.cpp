// Indexes, slices and `in`.
#include <algorithm>
#include <limits>

#include "core/text.h"
#include "python/runtime/collections.h"

namespace monty::python {
namespace {

bool is_sequence(Value value) { return value.is_row() || value.kind == Kind::string || value.kind == Kind::range; }

[[noreturn]] void cannot_index(Value value) {
  throw Fault{sentences(
      {tr("Square brackets cannot pick from {type}.", described(value)),
       value.kind == Kind::set ? tr("A set has no order: use sorted() to make a list of it.") : why_none(value)})};
}

[[noreturn]] void has_no_length(Value value) {
  throw Fault{sentences(
      {tr("This needs a list, a string or the like, but it is given {type}.", described(value)), why_none(value)})};
}

[[noreturn]] void no_such_index(Value row, std::int64_t index, std::int64_t length) {
  if (length == 0) fail("There is nothing at index {index}: this is {type} with nothing in it.", index, described(row));
  fail("There is nothing at index {index}: this is {type} whose indexes go from 0 to {last}.", index, described(row),
       length - 1);
}

[[noreturn]] void cannot_change(Value value) {
  if (!is_sequence(value)) cannot_index(value);
  fail("A part of {type} cannot be changed. Make a list of it with list().", described(value));
}

[[noreturn]] void no_such_key(Value key) {
  fail("The dict has no key {key}. Test with in first, or use get.", shown(key));
}

std::int64_t position_in(Value row, Value key) {
  const std::int64_t index = integer_or_fail(key, translatable("An index needs a whole number, not {type}."));
  const std::int64_t length = length_of(row);
  if (index >= -length && index < length) return index < 0 ? index + length : index;
  no_such_index(row, index, length);
}

/// Where each character starts, and then the end.
std::vector<std::uint32_t> character_starts(Heap& heap, std::string_view text) {
  heap.spend(text.size() / 4);
  std::vector<std::uint32_t> starts;
  for (std::uint32_t at = 0; at <= text.size(); ++at) {
    if (at == text.size() || (text[at] & 0xc0) != 0x80) starts.push_back(at);
  }
  return starts;
}

struct Slice {
  std::int64_t start, stop, step, count;

  std::size_t at(std::int64_t nth) const { return static_cast<std::size_t>(start + nth * step); }
};

std::uint64_t steps_between(std::int64_t start, std::int64_t stop, std::int64_t step) {
  if (step > 0 ? start >= stop : start <= stop) return 0;
  const std::uint64_t gap =
      static_cast<std::uint64_t>(std::max(start, stop)) - static_cast<std::uint64_t>(std::min(start, stop));
  if (step == 1) return gap;
  return (gap - 1) / (step > 0 ? static_cast<std::uint64_t>(step) : 0 - static_cast<std::uint64_t>(step)) + 1;
}

Slice slice_in(std::int64_t length, Value start, Value stop, Value step) {
  constexpr std::string_view not_whole = translatable("A slice needs a whole number, not {type}.");
  const std::int64_t by = step.kind == Kind::none ? 1 : integer_or_fail(step, not_whole);
  if (by == 0) fail("A slice's step cannot be 0.");
  const std::int64_t low = by > 0 ? 0 : -1;
  const auto end = [&](Value given, bool high) {
    if (given.kind == Kind::none) return high ? length + low : low;
    const std::int64_t index = integer_or_fail(given, not_whole);
    return std::clamp(index < 0 ? index + length : index, low, length + low);
  };
  const std::int64_t from = end(start, by < 0);
  const std::int64_t to = end(stop, by > 0);
  return {from, to, by, static_cast<std::int64_t>(steps_between(from, to, by))};
}

std::string characters_of(Heap& heap, Value string, Slice slice) {
  const std::string_view text = string->text();
  std::string taken;
  if (string->used == string->size) {
    for (std::int64_t nth = 0; nth < slice.count; ++nth) taken += text[slice.at(nth)];
    return taken;
  }
  const auto starts = character_starts(heap, text);
  for (std::int64_t nth = 0; nth < slice.count; ++nth) {
    taken += text.substr(starts[slice.at(nth)], starts[slice.at(nth) + 1] - starts[slice.at(nth)]);
  }
  return taken;
}

}  // namespace

std::int64_t length_of(Value collection) {
  switch (collection.kind) {
    case Kind::tuple:
    case Kind::list: return collection->size;
    case Kind::string:
    case Kind::set: return collection->used;
    case Kind::dict: return collection->size / 2;
    case Kind::range: return collection->items[3].bits;
    case Kind::view: return length_of(collection->items[0]);
    default: has_no_length(collection);
  }
}

Value make_range(Heap& heap, std::int64_t start, std::int64_t stop, std::int64_t step) {
  if (step == 0) fail("A range's step cannot be 0.");
  const auto length = static_cast<std::int64_t>(steps_between(start, stop, step));
  if (length < 0) overflow();
  return heap.make_of(Kind::range, {whole(start), whole(stop), whole(step), whole(length)});
}

Value item_at(Heap& heap, Value collection, Value key) {
  if (collection.kind == Kind::dict) {
    if (const Value* found = find_in_dict(heap, collection.object(), key)) return *found;
    if (collection->flavour == 0) no_such_key(key);
    return whole(0);
  }
  if (!is_sequence(collection)) cannot_index(collection);
  const std::int64_t at = position_in(collection, key);
  if (collection.is_row()) return collection->items[at];
  if (collection.kind == Kind::string) {
    if (collection->used == collection->size)
      return heap.string(collection->text().substr(static_cast<std::size_t>(at), 1));
    return heap.string(characters_of(heap, collection, {at, at + 1, 1, 1}));
  }
  // Unsigned, as the product may wrap on its way to an answer that fits.
  const std::uint64_t offset = static_cast<std::uint64_t>(at) * static_cast<std::uint64_t>(collection->items[2].bits);
  return whole(static_cast<std::int64_t>(static_cast<std::uint64_t>(collection->items[0].bits) + offset));
}

void set_item(Heap& heap, Value collection, Value key, Value item) {
  if (collection.kind == Kind::dict) return put_in_dict(heap, collection, key, item);
  if (collection.kind != Kind::list) cannot_change(collection);
  const std::int64_t at = position_in(collection, key);
  heap.edit(collection)->items[at] = item;
}

Value remove_item(Heap& heap, Value collection, Value key) {
  if (collection.kind == Kind::dict) {
    const Value taken = take_from_dict(heap, collection, key);
    if (!taken.given() && collection->flavour == 0) no_such_key(key);
    return taken.given() ? taken : none();
  }
  if (collection.kind != Kind::list) cannot_change(collection);
  const auto at = static_cast<std::uint32_t>(position_in(collection, key));
  const Value taken = collection->items[at];
  splice(heap, collection, at, at + 1, {});
  return taken;
}

Value slice_of(Heap& heap, Value row, Value start, Value stop, Value step) {
  if (!is_sequence(row)) cannot_index(row);
  const Slice slice = slice_in(length_of(row), start, stop, step);
  if (row.kind == Kind::string) return heap.string(characters_of(heap, row, slice));
  if (row.kind == Kind::range) {
    const auto scaled = [&](std::int64_t n) { return calculate(heap, Sign::multiply, whole(n), row->items[2]); };
    const auto placed = [&](std::int64_t n) { return calculate(heap, Sign::add, row->items[0], scaled(n)).bits; };
    return make_range(heap, placed(slice.start), placed(slice.stop), scaled(slice.step).bits);
  }
  Object* made = heap.make(row.kind, static_cast<std::uint64_t>(slice.count));
  for (std::int64_t nth = 0; nth < slice.count; ++nth) made->items[made->size++] = row->items[slice.at(nth)];
  heap.spend(made->size / 4);
  return value_of(made);
}

void set_slice(Heap& heap, Value list, Value start, Value stop, Value step, Value items) {
  if (list.kind != Kind::list) cannot_change(list);
  const auto fresh = items.given() ? list_of(heap, items)->all() : std::span<Value>{};
  const Slice slice = slice_in(list->size, start, stop, step);
  const auto from = static_cast<std::uint32_t>(slice.start);
  if (slice.step == 1) return splice(heap, list, from, from + static_cast<std::uint32_t>(slice.count), fresh);
  if (items.given() && static_cast<std::int64_t>(fresh.size()) != slice.count) {
    throw Fault{trn("This slice has {count} place, but is given {items}.",
                    "This slice has {count} places, but is given {items}.", slice.count,
                    trn("{count} item", "{count} items", fresh.size()))};
  }
  Object* edited = heap.edit(list);
  heap.spend(edited->size);
  for (std::int64_t nth = 0; nth < slice.count; ++nth) {
    edited->items[slice.at(nth)] = items.given() ? fresh[static_cast<std::size_t>(nth)] : Value{};
  }
  const Value* end =
      std::remove_if(edited->items, edited->items + edited->size, [](Value item) { return !item.given(); });
  edited->size = static_cast<std::uint32_t>(end - edited->items);
}

void splice(Heap& heap, Value list, std::uint32_t from, std::uint32_t to, std::span<const Value> items) {
  Object* edited = heap.edit(list);
  const std::uint64_t size = std::uint64_t{edited->size} - (to - from) + items.size();
  if (size > edited->capacity) heap.reserve(edited, size + size / 2);
  Value* all = edited->items;
  if (size < edited->size) std::copy(all + to, all + edited->size, all + from + items.size());
  if (size > edited->size) std::copy_backward(all + to, all + edited->size, all + size);
  std::ranges::copy(items, all + from);
  heap.spend((edited->size - to + items.size()) / 8);
  edited->size = static_cast<std::uint32_t>(size);
}

bool contains(Heap& heap, Value collection, Value item) {
  switch (collection.kind) {
    case Kind::tuple:
    case Kind::list: {
      heap.spend(collection->size / 4);
      for (const Value& other : collection->all()) {
        if (equal(heap, other, item)) return true;
      }
      return false;
    }
    case Kind::set: return set_has(heap, collection.object(), item);
    case Kind::dict: return find_in_dict(heap, collection.object(), item) != nullptr;
    case Kind::string:
      if (item.kind != Kind::string) fail("Only a string can be in a string, not {type}. Use str().", described(item));
      heap.spend(std::uint64_t{collection->size} * (1 + item->size / 16) / 16);
      return collection->text().find(item->text()) != std::string_view::npos;
    case Kind::range:
      if (item.is_integer() && collection->items[2].bits == 1) {
        return item.bits >= collection->items[0].bits && item.bits < collection->items[1].bits;
      }
      break;
    case Kind::view:
      if (static_cast<Walk>(collection->flavour) == Walk::keys) return contains(heap, collection->items[0], item);
      break;
    default: break;
  }
  Value other;
  for (Value position = first_position(collection); next_item(heap, collection, position, other);) {
    if (equal(heap, other, item)) return true;
  }
  return false;
}

}  // namespace monty::python
