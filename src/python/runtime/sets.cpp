// A set's order shows whenever a program loops over it or makes a list of it, and that order is its hash table's. So
// these tables probe, grow and combine just as CPython's do.
#include <algorithm>
#include <utility>

#include "python/runtime/collections.h"

namespace monty::python {
namespace {

bool holds_item(Value slot) { return slot.kind > Kind::removed; }

/// The slot that holds the item, or else the one where it would go.
Value* slot_for(Heap& heap, const Object* set, Value item, bool known_absent = false) {
  const std::uint32_t mask = set->size - 1;
  std::uint64_t perturb = hash_of(heap, item);
  Value* reusable = nullptr;
  for (auto at = static_cast<std::uint32_t>(perturb & mask);;) {
    Value* slot = set->items + at;
    for (const Value* last = at + 9 <= mask ? slot + 9 : slot; slot <= last; ++slot) {
      if (!slot->given()) return reusable != nullptr ? reusable : slot;
      if (slot->kind == Kind::removed) {
        reusable = slot;
      } else if (!known_absent && equal(heap, *slot, item)) {
        return slot;
      }
    }
    heap.spend(1);
    perturb >>= 5;
    at = static_cast<std::uint32_t>((at * 5 + 1 + perturb) & mask);
  }
}

void fresh_table(Heap& heap, Object* set, std::uint32_t size) {
  set->items = heap.allocate_items(size);
  set->size = set->capacity = size;
  std::fill_n(set->items, size, Value{});
  heap.spend(size / 8);
}

void place_all(Heap& heap, Object* set, std::span<const Value> slots) {
  for (const Value& slot : slots) {
    if (holds_item(slot)) *slot_for(heap, set, slot, true) = slot;
  }
}

void resize(Heap& heap, Object* set, std::uint32_t least) {
  const std::uint32_t size = std::max(8U, std::bit_ceil(least + 1));
  if (size == 8 && set->size == 8 && set->fill == set->used) return;
  const std::span<const Value> old = set->all();
  fresh_table(heap, set, size);
  place_all(heap, set, old);
  set->fill = set->used;
}

void make_room(Heap& heap, Object* set, std::uint32_t more) {
  if ((set->fill + more) * 5 >= (set->size - 1) * 3) resize(heap, set, (set->used + more) * 2);
}

std::uint32_t roomy(const Object* set) { return set->used * (set->used > 50'000 ? 2 : 4); }

/// Those of `source` that are, or are not, in `filter`.
Value filtered(Heap& heap, Value source, Value filter, bool wanted) {
  const Value kept = make_set(heap);
  for (const Value& item : items_of(heap, source)) {
    if (contains(heap, filter, item) == wanted) add_to_set(heap, kept, item);
  }
  return kept;
}

Value without(Heap& heap, Value set, Value other) {
  for (const Value& item : items_of(heap, other)) discard_from_set(heap, set, item);
  if (set->fill - set->used > (set->size - 1) / 4) resize(heap, heap.edit(set), roomy(set.object()));
  return set;
}

Value toggled(Heap& heap, Value set, Value other) {
  for (const Value& item :
       items_of(heap, other.kind == Kind::set || other.kind == Kind::dict ? other : set_of(heap, other))) {
    if (!discard_from_set(heap, set, item)) add_to_set(heap, set, item);
  }
  return set;
}

}  // namespace

Value make_set(Heap& heap) {
  Object* set = heap.make(Kind::set, 0);
  fresh_table(heap, set, 8);
  return value_of(set);
}

Value set_of(Heap& heap, Value source) {
  const Value set = make_set(heap);
  add_all_to_set(heap, set, source);
  return set;
}

bool set_has(Heap& heap, const Object* set, Value item) { return holds_item(*slot_for(heap, set, item)); }

void add_to_set(Heap& heap, Value set, Value item) {
  Object* edited = heap.edit(set);
  Value* slot = slot_for(heap, edited, item);
  if (holds_item(*slot)) return;
  const bool was_empty = !slot->given();
  *slot = item;
  ++edited->used;
  if (was_empty && ++edited->fill * 5 >= (edited->size - 1) * 3) resize(heap, edited, roomy(edited));
}

void add_all_to_set(Heap& heap, Value set, Value source) {
  Object* edited = heap.edit(set);
  if (source.kind == Kind::set && (source.bits == set.bits || source->used == 0)) return;
  if (source.kind == Kind::set || (source.kind == Kind::dict && source->flavour == 0)) {
    make_room(heap, edited, static_cast<std::uint32_t>(length_of(source)));
  }
  if (source.kind == Kind::set && edited->fill == 0) {
    heap.spend(source->size / 4);
    if (edited->size == source->size && source->fill == source->used) {
      std::ranges::copy(source->all(), edited->items);
    } else {
      place_all(heap, edited, source->all());
    }
    edited->fill = edited->used = source->used;
    return;
  }
  const std::span<const Value> items = items_of(heap, source);
  heap.spend(items.size());
  for (const Value& item : items) add_to_set(heap, set, item);
}

bool discard_from_set(Heap& heap, Value set, Value item) {
  Value* slot = slot_for(heap, heap.edit(set), item);
  if (!holds_item(*slot)) return false;
  *slot = {Kind::removed, 0};
  --set->used;
  return true;
}

Value pop_from_set(Heap& heap, Value set) {
  if (set->used == 0) fail("pop cannot take from an empty set.");
  Object* edited = heap.edit(set);
  std::uint32_t at = edited->flavour % edited->size;
  for (; !holds_item(edited->items[at]); heap.spend(1)) at = (at + 1) % edited->size;
  edited->flavour = at + 1;
  --edited->used;
  return std::exchange(edited->items[at], Value{Kind::removed, 0});
}

void clear_set(Heap& heap, Value set) {
  fresh_table(heap, heap.edit(set), 8);
  set->used = set->fill = 0;
}

bool is_subset(Heap& heap, Value some, Value all) {
  heap.spend(some->size / 2);
  return std::ranges::all_of(some->all(),
                             [&](Value slot) { return !holds_item(slot) || set_has(heap, all.object(), slot); });
}

Value combine_sets(Heap& heap, Sign sign, Value set, Value other, bool in_place) {
  const bool itself = other.kind == Kind::set && other.bits == set.bits;
  if (sign == Sign::either) {
    const Value all = in_place ? set : set_of(heap, set);
    if (!itself) add_all_to_set(heap, all, other);
    return all;
  }
  if (sign == Sign::both) {
    const bool larger = other.kind == Kind::set && other->used > set->used;
    const Value common = itself   ? set_of(heap, set)
                         : larger ? filtered(heap, set, other, true)
                                  : filtered(heap, other, set, true);
    if (!in_place) return common;
    Object* edited = heap.edit(set);
    edited->items = common->items;
    edited->size = edited->capacity = common->size;
    edited->used = edited->fill = common->used;
    return set;
  }
  if (in_place && itself) {
    clear_set(heap, set);
    return set;
  }
  if (sign == Sign::differ) return in_place ? toggled(heap, set, other) : toggled(heap, set_of(heap, other), set);
  if (in_place) {
    const bool much_larger = other.kind == Kind::set && other->used / 8 > set->used;
    return without(heap, set, much_larger ? filtered(heap, set, other, true) : other);
  }
  const bool hashed = other.kind == Kind::set || (other.kind == Kind::dict && other->flavour == 0);
  if (hashed && set->used / 4 <= length_of(other)) return filtered(heap, set, other, false);
  return without(heap, set_of(heap, set), other);
}

}  // namespace monty::python
