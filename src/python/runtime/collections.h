// Strings, lists, tuples, ranges, sets and dicts: looking inside them, changing them and walking through them.
#pragma once

#include "python/runtime/values.h"

namespace monty::python {

// sequences.cpp

std::int64_t length_of(Value collection);
Value make_range(Heap& heap, std::int64_t start, std::int64_t stop, std::int64_t step);
/// `collection[key]`, to read, to write and to delete.
Value item_at(Heap& heap, Value collection, Value key);
void set_item(Heap& heap, Value collection, Value key, Value item);
Value remove_item(Heap& heap, Value collection, Value key);
/// `row[start:stop:step]`, with None for a part that was left out.
Value slice_of(Heap& heap, Value row, Value start, Value stop, Value step);
/// With no `items`, deletes the slice.
void set_slice(Heap& heap, Value list, Value start, Value stop, Value step, Value items);
/// Puts `items` in place of a list's own from `from` up to `to`.
void splice(Heap& heap, Value list, std::uint32_t from, std::uint32_t to, std::span<const Value> items);
bool contains(Heap& heap, Value collection, Value item);

// walking.cpp

/// What a view or an iterator yields.
enum class Walk : std::uint8_t { keys, values, items, numbered, zipped, reversed, forward };
Value make_walk(Heap& heap, Walk walk, std::span<const Value> parts);

/// A walk is a source and a position in it, so that a loop's whole state is two plain values. This is the first.
Value first_position(Value source);
bool next_item(Heap& heap, Value source, Value& position, Value& item);
/// A new list.
Value list_of(Heap& heap, Value source);
/// A list's or a tuple's own, or else those of a new list.
std::span<const Value> items_of(Heap& heap, Value source);

// sets.cpp

Value make_set(Heap& heap);
/// `set(source)`.
Value set_of(Heap& heap, Value source);
bool set_has(Heap& heap, const Object* set, Value item);
void add_to_set(Heap& heap, Value set, Value item);
void add_all_to_set(Heap& heap, Value set, Value source);
/// Whether it was there.
bool discard_from_set(Heap& heap, Value set, Value item);
Value pop_from_set(Heap& heap, Value set);
void clear_set(Heap& heap, Value set);
bool is_subset(Heap& heap, Value some, Value all);
/// `&`, `|`, `-` or `^`. `other` is anything that can be walked.
Value combine_sets(Heap& heap, Sign sign, Value set, Value other, bool in_place);

// dicts.cpp

/// The key's value, or null.
Value* find_in_dict(Heap& heap, const Object* dict, Value key);
void put_in_dict(Heap& heap, Value dict, Value key, Value item);
/// The value that it had, or unbound.
Value take_from_dict(Heap& heap, Value dict, Value key);
/// Makes the hash table afresh.
void index_dict(Heap& heap, Object* dict);

}  // namespace monty::python
