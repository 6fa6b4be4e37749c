// What any value can do: be true, be compared, be hashed, be calculated with and be shown.
#pragma once

#include <string>

#include "python/python.h"
#include "python/runtime/heap.h"

namespace monty::python {

/// A message's `{type}`: "a list", "an int", "None". Nothing else in the sentence may agree with it. Every complaint
/// about a type passes through here, so this is where the solver finds that a `random()` was used in a way that it
/// cannot follow.
std::string described(Value value);
/// Sentences to follow a message about a value that should have been a collection. Empty unless it is None.
std::string why_none(Value value);

bool truth_of_other(Value value);
inline bool truth(Value value) { return value.is_integer() ? value.bits != 0 : truth_of_other(value); }

bool equal_others(Heap& heap, Value a, Value b, int depth);
inline bool equal(Heap& heap, Value a, Value b, int depth = 0) {
  if (a.kind == Kind::whole && b.kind == Kind::whole) return a.bits == b.bits;
  if (a.kind == Kind::string && b.kind == Kind::string && (a.bits == b.bits || a->fill != b->fill)) {
    return a.bits == b.bits;
  }
  return equal_others(heap, a, b, depth);
}
/// a < b, or with `or_equal` a <= b.
bool less(Heap& heap, Value a, Value b, bool or_equal = false, int depth = 0);
/// `a is b`.
bool same(Heap& heap, Value a, Value b);
std::partial_ordering order_of_numbers(Value a, Value b);

/// CPython's, for numbers and tuples of them, so that sets come out in its order.
std::uint64_t hash_of_other(Heap& heap, Value value, int depth);
inline std::uint64_t hash_of(Heap& heap, Value value, int depth = 0) {
  const bool small = value.kind == Kind::whole && static_cast<std::uint64_t>(value.bits) >> 60 == 0;
  return small ? static_cast<std::uint64_t>(value.bits) : hash_of_other(heap, value, depth);
}

// arithmetic.cpp

enum class Sign : std::uint8_t {
  add,
  subtract,
  multiply,
  divide,
  floor_divide,
  modulo,
  power,
  both,
  either,
  differ,
  left,
  right
};
inline constexpr std::array<std::string_view, 12> signs{"+", "-", "*", "/", "//", "%", "**", "&", "|", "^", "<<", ">>"};

/// `in_place` is for `+=` and its like, which change a list or a set where it stands.
Value calculate(Heap& heap, Sign sign, Value a, Value b, bool in_place = false);
/// `-`, `+` or `~`.
Value calculate(Heap& heap, char sign, Value a);
[[noreturn]] void overflow();
/// `user` is Python's name for the function or argument that wanted it.
std::int64_t integer_for(Value value, std::string_view user);
double real_for(Value value, std::string_view user);
/// The same where Python has no name for it. `complaint` is a `translatable` sentence about the value's `{type}`.
std::int64_t integer_or_fail(Value value, std::string_view complaint);
double real_or_fail(Value value, std::string_view complaint);
/// Of a float with no fraction.
Value whole_from(double number);

// showing.cpp and formatting.cpp

/// A copy for people to look at, cut short past `most_items`.
Datum datum_of(Value value, std::size_t most_items = 1000);
/// A copy of a trial's result, which fails unless it is an outcome or None.
Datum outcome_of(Value value);
/// True, 1 and 1.0 are one outcome, and the plainest form that has come stands for it.
bool plainer(const Datum& a, const Datum& b);
/// Of None, a bool, a number or a string.
Value value_of(Heap& heap, const Datum& datum);
/// `str`, or with `quoted` `repr`.
std::string text_of(Heap& heap, Value value, bool quoted = false);
/// A short `repr`, for messages.
std::string shown(Value value);
/// `format(value, format)`.
std::string formatted(Heap& heap, Value value, std::string_view format);
/// `pattern % values`.
std::string percent_formatted(Heap& heap, std::string_view pattern, Value values);
/// `pattern.format(*values)`.
std::string brace_formatted(Heap& heap, std::string_view pattern, std::span<const Value> values);

}  // namespace monty::python
