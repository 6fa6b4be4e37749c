#include "python/runtime/values.h"

#include <algorithm>
#include <cmath>

#include "python/runtime/collections.h"

namespace monty::python {
namespace {

[[noreturn]] void cannot_order(Value a, Value b) {
  const bool text = a.kind == Kind::string || b.kind == Kind::string;
  throw Fault{sentences({tr("There is no order between {left_type} and {right_type}.", described(a), described(b)),
                         text ? tr("Use int() to turn a string into a number.") : ""})};
}

void go_deeper(Heap& heap, int depth) {
  if (depth > 100) pass_limit("This value is nested past 100 levels, or holds itself.");
  heap.spend(1);
}

bool equal_dicts(Heap& heap, Value a, Value b, int depth) {
  // Between Counters, a missing key is as good as a count of nothing.
  const bool counters = a->flavour != 0 && b->flavour != 0;
  if (!counters && a->size != b->size) return false;
  const auto within = [&](Value some, Value all) {
    for (std::uint32_t at = 0; at < some->size; at += 2) {
      const Value* other = find_in_dict(heap, all.object(), some->items[at]);
      if (other == nullptr && !counters) return false;
      if (!equal(heap, some->items[at + 1], other != nullptr ? *other : whole(0), depth + 1)) return false;
    }
    return true;
  };
  return within(a, b) && (!counters || within(b, a));
}

/// Where two lists or tuples first differ, or one ends.
std::uint32_t first_difference(Heap& heap, Value a, Value b, int depth) {
  std::uint32_t at = 0;
  while (at < a->size && at < b->size && equal(heap, a->items[at], b->items[at], depth + 1)) ++at;
  heap.spend(at / 2);
  return at;
}

/// A number's hash is its value modulo 2⁶¹ − 1, in which doubling is a rotation.
std::uint64_t hash_of_number(std::uint64_t size, int doublings, bool negative) {
  constexpr std::uint64_t prime = (std::uint64_t{1} << 61) - 1;
  const int turn = (doublings % 61 + 61) % 61;
  size %= prime;
  const std::uint64_t hash = ((size << turn) & prime) | size >> (61 - turn);
  return !negative ? hash : hash == 1 ? std::uint64_t{0} - 2 : 0 - hash;
}

}  // namespace

std::string described(Value value) {
  switch (value.kind) {
      // Translators: the phrases in this context fill {type}, as in "This needs a list, but it is given {type}."
    case Kind::boolean: return trc("Python type", "a bool");
    case Kind::whole: return trc("Python type", "an int");
    case Kind::real: return trc("Python type", "a float");
    case Kind::string: return trc("Python type", "a string");
    case Kind::tuple: return trc("Python type", "a tuple");
    case Kind::list: return trc("Python type", "a list");
    case Kind::set: return trc("Python type", "a set");
    case Kind::dict: return trc("Python type", "a dict");
    case Kind::range: return trc("Python type", "a range");
    case Kind::builtin:
    case Kind::function:
    case Kind::method: return trc("Python type", "a function (add brackets to call it)");
    case Kind::view: return trc("Python type", "a view of a dict (put list() round it)");
    case Kind::iterator: return trc("Python type", "an iterator (put list() round it)");
    case Kind::uniform:
      throw Fault{tr("This draw can give any of endlessly many numbers. It can be solved exactly only if it is scaled, "
                     "shifted, rounded or compared with a number."),
                  Fault::Cause::continuous, value->flavour};
    default: return "None";
  }
}

std::string why_none(Value value) {
  if (value.kind != Kind::none) return {};
  return tr(
      "shuffle, sort and append change a list and give None: write shuffle(cards), not cards = shuffle(cards). A "
      "function with no return gives None too.");
}

bool truth_of_other(Value value) {
  switch (value.kind) {
    case Kind::none: return false;
    case Kind::real: return value.real() != 0;
    case Kind::uniform: return described(value).empty();
    case Kind::builtin:
    case Kind::function:
    case Kind::method:
    case Kind::iterator: return true;
    default: return length_of(value) != 0;
  }
}

std::partial_ordering order_of_numbers(Value a, Value b) {
  if (a.is_integer() && b.is_integer()) return a.bits <=> b.bits;
  if (b.is_integer()) return 0 <=> order_of_numbers(b, a);  // NOLINT(modernize-use-nullptr): an ordering
  if (!a.is_integer()) return a.real() <=> b.real();
  // A large int is not the float that is nearest to it.
  const auto rounded = static_cast<double>(a.bits);
  if (rounded != b.real()) return rounded <=> b.real();
  return rounded >= 0x1p63 ? std::partial_ordering::less : a.bits <=> static_cast<std::int64_t>(rounded);
}

bool equal_others(Heap& heap, Value a, Value b, int depth) {
  if (a.is_number() && b.is_number()) return std::is_eq(order_of_numbers(a, b));
  for (const Value& side : {a, b}) {
    if (side.kind == Kind::uniform) described(side);
    if (side.kind == Kind::view || side.kind == Kind::method) refuse("Monty cannot compare {type}.", described(side));
  }
  if (a.kind != b.kind) return false;
  if (a.bits == b.bits) return true;
  go_deeper(heap, depth);
  switch (a.kind) {
    case Kind::string: heap.spend(a->size / 64); return a->text() == b->text();
    case Kind::tuple:
    case Kind::list: return a->size == b->size && first_difference(heap, a, b, depth) == a->size;
    case Kind::set: return a->used == b->used && is_subset(heap, a, b);
    case Kind::dict: return equal_dicts(heap, a, b, depth);
    case Kind::range: {
      const std::int64_t length = length_of(a);
      return length == length_of(b) && (length < 1 || a->items[0].bits == b->items[0].bits) &&
             (length < 2 || a->items[2].bits == b->items[2].bits);
    }
    default: return false;
  }
}

bool less(Heap& heap, Value a, Value b, bool or_equal, int depth) {
  const auto holds = [or_equal](std::partial_ordering order) {
    return or_equal ? std::is_lteq(order) : std::is_lt(order);
  };
  if (a.is_number() && b.is_number()) return holds(order_of_numbers(a, b));
  if (a.kind == b.kind) {
    go_deeper(heap, depth);
    if (a.kind == Kind::string) {
      heap.spend(a->size / 64);
      return holds(a->text() <=> b->text());
    }
    if (a.kind == Kind::set) return holds(a->used <=> b->used) && is_subset(heap, a, b);
    if (a.is_row()) {
      const std::uint32_t at = first_difference(heap, a, b, depth);
      if (at == a->size || at == b->size) return holds(a->size <=> b->size);
      return less(heap, a->items[at], b->items[at], or_equal, depth + 1);
    }
  }
  cannot_order(a, b);
}

bool same(Heap& heap, Value a, Value b) {
  if (a.kind == Kind::uniform) described(a);
  if (b.kind == Kind::uniform) described(b);
  if (a.kind != b.kind) return false;
  // Whether two equal numbers or strings are one object is an accident of CPython's, but for the smallest ints.
  const bool by_accident = a.kind == Kind::real || a.kind == Kind::string || a.kind == Kind::tuple ||
                           (a.kind == Kind::whole && (a.bits < -5 || a.bits > 256));
  if (by_accident && equal(heap, a, b))
    refuse("Python may or may not say that one {value} is another. Write == or !=.", shown(a));
  return a.bits == b.bits;
}

std::uint64_t hash_of_other(Heap& heap, Value value, int depth) {
  const auto bits = static_cast<std::uint64_t>(value.bits);
  switch (value.kind) {
    case Kind::none: return 0xfca86420;
    case Kind::builtin: return bits;
    case Kind::function: return value->flavour;
    case Kind::string: return value->fill ^ value->fill >> 15;
    case Kind::boolean:
    case Kind::whole: return hash_of_number(value.bits < 0 ? 0 - bits : bits, 0, value.bits < 0);
    case Kind::real: {
      if (std::isnan(value.real())) refuse("A calculation with infinity gave nan, which cannot be looked up.");
      if (std::isinf(value.real())) return hash_of_number(314159, 0, value.real() < 0);
      int exponent = 0;
      const double digits = std::frexp(std::abs(value.real()), &exponent) * 0x1p53;
      return hash_of_number(static_cast<std::uint64_t>(digits), exponent - 53, value.real() < 0);
    }
    case Kind::tuple: {
      go_deeper(heap, depth);
      heap.spend(value->size);
      constexpr std::uint64_t start = 2870177450012600261U;
      std::uint64_t hash = start;
      for (const Value& item : value->all()) {
        hash = std::rotl(hash + hash_of(heap, item, depth + 1) * 14029467366897019727U, 31) * 11400714785074694791U;
      }
      return hash + (value->size ^ (start ^ 3527539));
    }
    default:
      fail("A set's item or a dict's key cannot be {type}. Turn it into a tuple with tuple().", described(value));
  }
}

}  // namespace monty::python
