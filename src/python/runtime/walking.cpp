// Going through a collection one item at a time. As in Python, a walk sees the changes that are made on the way.
#include "core/text.h"
#include "python/runtime/collections.h"

namespace monty::python {
namespace {

[[noreturn]] void cannot_walk(Value source) {
  throw Fault{
      sentences({tr("This needs a list, a range or the like to go through, but it is given {type}.", described(source)),
                 source.kind == Kind::whole ? tr("To count up to it, write range() round it.") : why_none(source)})};
}

/// A position in a set or a dict keeps the size that it began with in its upper half.
std::uint32_t slot_of(Value source, Value position) {
  if (position.bits >> 32 != length_of(source)) {
    fail("This loop's set or dict changed size on the way. Loop over a copy, made with list().");
  }
  return static_cast<std::uint32_t>(position.bits);
}

bool next_in_dict(Heap& heap, Value dict, Walk walk, Value& position, Value& item) {
  const std::uint32_t at = 2 * slot_of(dict, position);
  if (at >= dict->size) return false;
  ++position.bits;
  item = walk == Walk::items ? heap.make_of(Kind::tuple, dict->all().subspan(at, 2))
                             : dict->items[walk == Walk::keys ? at : at + 1];
  return true;
}

bool next_from_iterator(Heap& heap, Value iterator, Value& item) {
  const std::span<Value> parts = heap.edit(iterator)->all();
  const auto walk = static_cast<Walk>(iterator->flavour);
  bool more = !parts.empty();
  if (more && walk == Walk::reversed) {
    more = parts[1].bits > 0 && parts[1].bits <= length_of(parts[0]);
    if (more) item = item_at(heap, parts[0], whole(--parts[1].bits));
  } else if (more && walk == Walk::zipped) {
    Object* row = heap.make(Kind::tuple, parts.size() / 2);
    for (std::size_t at = 0; more && at < parts.size(); at += 2) {
      more = next_item(heap, parts[at], parts[at + 1], row->items[row->size++]);
    }
    if (more) item = value_of(row);
  } else if (more) {
    more = next_item(heap, parts[0], parts[1], item);
    if (more && walk == Walk::numbered) {
      item = heap.make_of(Kind::tuple, {parts[2], item});
      parts[2] = calculate(heap, Sign::add, parts[2], whole(1));
    }
  }
  if (!more) iterator->size = 0;  // Once spent, always spent
  return more;
}

}  // namespace

Value make_walk(Heap& heap, Walk walk, std::span<const Value> parts) {
  const Value made =
      heap.make_of(walk <= Walk::items ? Kind::view : Kind::iterator, parts, static_cast<std::uint32_t>(walk));
  // An iterator's `used` is how deep it is in others, since taking an item recurses that far.
  for (const Value& part : parts) {
    if (part.kind == Kind::iterator && part->used >= made->used) made->used = part->used + 1;
  }
  if (made->used > 100) pass_limit("This iterator is nested past 100 levels.");
  return made;
}

Value first_position(Value source) {
  if (source.kind == Kind::set || source.kind == Kind::dict || source.kind == Kind::view)
    return whole(length_of(source) << 32);
  if (source.is_row() || source.kind == Kind::string || source.kind == Kind::range || source.kind == Kind::iterator) {
    return whole(0);
  }
  cannot_walk(source);
}

bool next_item(Heap& heap, Value source, Value& position, Value& item) {
  heap.spend(1);
  switch (source.kind) {
    case Kind::string: {
      std::string_view rest = source->text().substr(static_cast<std::size_t>(position.bits));
      if (rest.empty()) return false;
      const std::string_view from = rest;
      take_character(rest);
      item = heap.string(from.substr(0, from.size() - rest.size()));
      position.bits += item->size;
      return true;
    }
    case Kind::set:
      for (std::uint32_t at = slot_of(source, position); at < source->size; ++at) {
        ++position.bits;
        if (source->items[at].kind > Kind::removed) {
          item = source->items[at];
          return true;
        }
        if (at % 8 == 0) heap.spend(1);
      }
      return false;
    case Kind::dict: return next_in_dict(heap, source, Walk::keys, position, item);
    case Kind::view: return next_in_dict(heap, source->items[0], static_cast<Walk>(source->flavour), position, item);
    case Kind::iterator: return next_from_iterator(heap, source, item);
    default:
      if (position.bits >= length_of(source)) return false;
      item = source.is_row() ? source->items[position.bits] : item_at(heap, source, position);
      ++position.bits;
      return true;
  }
}

Value list_of(Heap& heap, Value source) {
  if (source.is_row()) return heap.make_of(Kind::list, source->all());
  Value position = first_position(source);
  const std::int64_t length = source.kind == Kind::iterator ? 4 : length_of(source);
  if (static_cast<std::uint64_t>(length) > most_live_bytes) Heap::out_of_memory();
  Object* list = heap.make(Kind::list, static_cast<std::uint64_t>(length));
  if (source.kind == Kind::range && source->items[2].bits == 1) {
    for (; list->size < length; ++list->size) list->items[list->size] = whole(source->items[0].bits + list->size);
    heap.spend(list->size / 4);
    return value_of(list);
  }
  for (Value item; next_item(heap, source, position, item);) heap.push(list, item);
  return value_of(list);
}

std::span<const Value> items_of(Heap& heap, Value source) {
  return (source.is_row() ? source : list_of(heap, source))->all();
}

}  // namespace monty::python
