// The operators, with Python's rounding. The machine does the commonest cases itself, and comes here for the rest.
#include <algorithm>
#include <cmath>
#include <limits>

#include "python/library/maths.h"
#include "python/runtime/collections.h"
#include "python/runtime/values.h"
#include "python/solve/exact_numbers.h"
#include "python/solve/uniform.h"

namespace monty::python {
namespace {

double as_real(Value number) { return number.is_integer() ? static_cast<double>(number.bits) : number.real(); }

[[noreturn]] void divided_by_zero() { fail("This divides by zero. Test for 0 with if before dividing."); }

[[noreturn]] void cannot_calculate(Sign sign, Value a, Value b) {
  const auto either_is = [&](Kind kind) { return a.kind == kind || b.kind == kind; };
  const std::string advice = either_is(Kind::none) ? tr("A function gives None if it ends without a return.")
                             : either_is(Kind::string)
                                 ? tr("Use str() to make a string of a number, or int() for the other way.")
                             : sign == Sign::differ  ? tr("For a power, write **.")
                             : either_is(Kind::list) ? tr("To add one item to a list, use append.")
                                                     : "";
  throw Fault{sentences({tr("{operator} does not work between {left_type} and {right_type}.",
                            signs[static_cast<std::size_t>(sign)], described(a), described(b)),
                         advice})};
}

/// `complaint` is a `translatable` sentence that names the `user`, if there is one, and then the value's type.
[[noreturn]] void wrong_type(Value value, std::string_view complaint, std::string_view user = {}) {
  const std::string problem =
      user.empty() ? translated(complaint, described(value)) : translated(complaint, user, described(value));
  throw Fault{sentences({problem, value.kind == Kind::real ? tr("Divide with // rather than /, or use int().") : ""})};
}

std::int64_t times(std::int64_t a, std::int64_t b) {
  std::int64_t product = 0;
  if (__builtin_mul_overflow(a, b, &product)) overflow();
  return product;
}

/// Rounded once, even where the two do not fit in floats.
double quotient(std::int64_t a, std::int64_t b) {
  const auto size = [](std::int64_t n) {
    return n < 0 ? 0 - static_cast<std::uint64_t>(n) : static_cast<std::uint64_t>(n);
  };
  if (a == 0 || (size(a) | size(b)) >> 53 == 0) return static_cast<double>(a) / static_cast<double>(b);
  std::uint64_t digits = size(a) / size(b);
  std::uint64_t rest = size(a) % size(b);
  int exponent = 0;
  for (; digits >> 60 == 0; --exponent) {
    rest *= 2;
    digits = digits * 2 + rest / size(b);
    rest %= size(b);
  }
  const double result = std::ldexp(static_cast<double>(digits | (rest != 0 ? 1 : 0)), exponent);
  return (a < 0) != (b < 0) ? -result : result;
}

double real_power(double base, double exponent) {
  if (!std::isfinite(base) || !std::isfinite(exponent) || exponent == 0) return std::pow(base, exponent);
  if (base == 0 && exponent < 0) divided_by_zero();
  if (base == 0) return std::pow(base, exponent);
  if (base < 0 && exponent != std::floor(exponent)) {
    refuse("A negative number to this power is complex, and Monty has no complex numbers. Use abs() first.");
  }
  const double size = exponent == 2 ? base * base : maths::pow(std::abs(base), exponent);
  if (std::isinf(size)) fail("This power is too large for a float.");
  return base < 0 && std::fmod(exponent, 2) != 0 ? -size : size;
}

Value with_integers(Sign sign, std::int64_t a, std::int64_t b) {
  std::int64_t result = 0;
  if (b == 0 && sign >= Sign::divide && sign <= Sign::modulo) divided_by_zero();
  if (b < 0 && sign >= Sign::left) fail("A shift cannot be negative.");
  switch (sign) {
    case Sign::add:
      if (__builtin_add_overflow(a, b, &result)) overflow();
      return whole(result);
    case Sign::subtract:
      if (__builtin_sub_overflow(a, b, &result)) overflow();
      return whole(result);
    case Sign::multiply: return whole(times(a, b));
    case Sign::divide: return real(quotient(a, b));
    case Sign::floor_divide: return whole(b == -1 ? times(a, b) : a / b - (a % b != 0 && (a < 0) != (b < 0) ? 1 : 0));
    case Sign::modulo: return whole(b == -1 ? 0 : a % b + (a % b != 0 && (a < 0) != (b < 0) ? b : 0));
    case Sign::power:
      if (b < 0) return real(real_power(static_cast<double>(a), static_cast<double>(b)));
      for (result = 1; b > 0; b /= 2) {
        if (b % 2 == 1) result = times(result, a);
        if (b > 1) a = times(a, a);
      }
      return whole(result);
    case Sign::both: return whole(a & b);
    case Sign::either: return whole(a | b);
    case Sign::differ: return whole(a ^ b);
    case Sign::left:
      if (a != 0 && (b > 63 || (a << b) >> b != a)) overflow();
      return whole(a == 0 ? 0 : a << b);
    default: return whole(a >> std::min<std::int64_t>(b, 63));
  }
}

double with_reals(Sign sign, double a, double b) {
  if (b == 0 && sign >= Sign::divide && sign <= Sign::modulo) divided_by_zero();
  switch (sign) {
    case Sign::add: return a + b;
    case Sign::subtract: return a - b;
    case Sign::multiply: return a * b;
    case Sign::divide: return a / b;
    case Sign::power: return real_power(a, b);
    default: break;
  }
  const double rest = std::fmod(a, b);
  const bool across = rest != 0 && (rest < 0) != (b < 0);
  if (sign == Sign::modulo) return across ? rest + b : rest == 0 ? std::copysign(0.0, b) : rest;
  const double nearly = (a - rest) / b - (across ? 1 : 0);
  if (nearly == 0) return std::copysign(0.0, a / b);
  return std::floor(nearly) + (nearly - std::floor(nearly) > 0.5 ? 1 : 0);
}

Value repeated(Heap& heap, Value row, std::int64_t wanted) {
  const std::uint64_t copies = row->size == 0 ? 0 : static_cast<std::uint64_t>(std::max<std::int64_t>(wanted, 0));
  if (copies > most_live_bytes || copies * row->size > most_live_bytes) Heap::out_of_memory();
  heap.spend(copies * row->size / 8);
  if (row.kind == Kind::string) {
    std::string text;
    for (std::uint64_t copy = 0; copy < copies; ++copy) text += row->text();
    return heap.string(text);
  }
  Object* made = heap.make(row.kind, copies * row->size);
  for (std::uint64_t copy = 0; copy < copies; ++copy) {
    for (const Value& item : row->all()) made->items[made->size++] = item;
  }
  return value_of(made);
}

Value with_collections(Heap& heap, Sign sign, Value a, Value b, bool in_place) {
  const auto repeats = [](Value row, Value count) {
    return (row.is_row() || row.kind == Kind::string) && count.is_integer();
  };
  if (sign == Sign::add && a.kind == Kind::string && b.kind == Kind::string) {
    return heap.string(std::string(a->text()).append(b->text()));
  }
  if (sign == Sign::add && a.is_row() && (a.kind == b.kind || (in_place && a.kind == Kind::list))) {
    const Value sum = in_place && a.kind == Kind::list ? a : heap.make_of(a.kind, a->all());
    splice(heap, sum, sum->size, sum->size, items_of(heap, b));
    return sum;
  }
  if (sign == Sign::multiply && repeats(b, a)) return repeated(heap, b, a.bits);
  if (sign == Sign::multiply && repeats(a, b)) {
    const Value made = repeated(heap, a, b.bits);
    if (!in_place || a.kind != Kind::list) return made;
    splice(heap, a, 0, a->size, made->all());
    return a;
  }
  if (sign == Sign::modulo && a.kind == Kind::string) return heap.string(percent_formatted(heap, a->text(), b));
  const bool on_sets = sign == Sign::subtract || (sign >= Sign::both && sign <= Sign::differ);
  if (on_sets && a.kind == Kind::set && b.kind == Kind::set) return combine_sets(heap, sign, a, b, in_place);

  // No float has bits, so this is a mistake whatever the solver's `random()` turns out to be.
  for (Value* operand : {&a, &b}) {
    if (operand->kind == Kind::uniform && sign >= Sign::both) *operand = real(0);
  }
  const auto either_is = [&](Kind kind) { return a.kind == kind || b.kind == kind; };
  if (a.kind == Kind::dict && b.kind == Kind::dict && (sign == Sign::either || (a->flavour != 0 && b->flavour != 0)))
    refuse("Monty has no arithmetic on dicts or Counters. Write a loop.");
  if (on_sets && either_is(Kind::view)) refuse("Monty has no arithmetic on a dict's keys. Put set() round them.");
  cannot_calculate(sign, a, b);
}

}  // namespace

void overflow() { pass_limit("This whole number needs more than 64 bits. Use a float: multiply by 1.0 first."); }

std::int64_t integer_for(Value value, std::string_view user) {
  if (value.is_integer()) return value.bits;
  wrong_type(value, translatable("{name} needs a whole number, not {type}."), user);
}

std::int64_t integer_or_fail(Value value, std::string_view complaint) {
  if (value.is_integer()) return value.bits;
  wrong_type(value, complaint);
}

double real_for(Value value, std::string_view user) {
  if (!value.is_number()) wrong_type(value, translatable("{name} needs a number, not {type}."), user);
  return as_real(value);
}

double real_or_fail(Value value, std::string_view complaint) {
  if (!value.is_number()) wrong_type(value, complaint);
  return as_real(value);
}

Value whole_from(double number) {
  if (!std::isfinite(number)) fail("Infinity and nan cannot be made into whole numbers.");
  if (number >= 0x1p63 || number < -0x1p63) overflow();
  return whole(static_cast<std::int64_t>(number));
}

Value calculate(Heap& heap, Sign sign, Value a, Value b, bool in_place) {
  Value result;
  if (a.is_integer() && b.is_integer()) {
    result = with_integers(sign, a.bits, b.bits);
    if (a.kind == Kind::boolean && b.kind == Kind::boolean && sign >= Sign::both && sign <= Sign::differ)
      return boolean(result.bits != 0);
  } else if (a.is_number() && b.is_number() && sign <= Sign::power) {
    result = real(with_reals(sign, as_real(a), as_real(b)));
  } else {
    if (a.kind == Kind::uniform || b.kind == Kind::uniform) result = calculate_with_uniform(heap, sign, a, b);
    return result.given() ? result : with_collections(heap, sign, a, b, in_place);
  }
  if (heap.exact != nullptr && result.kind == Kind::real) heap.exact->note_result(result.real(), sign, a, b);
  return result;
}

Value calculate(Heap& heap, char sign, Value a) {
  if (a.is_integer()) return whole(sign == '-' ? times(a.bits, -1) : sign == '~' ? ~a.bits : a.bits);
  if (a.kind == Kind::uniform && sign != '~') return calculate(heap, Sign::multiply, a, whole(sign == '-' ? -1 : 1));
  if (a.kind != Kind::real || sign == '~') fail("{operator} does not work on {type}.", sign, described(a));
  return sign == '-' ? real(-a.real()) : a;
}

}  // namespace monty::python
