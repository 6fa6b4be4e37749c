// The built-ins that work on numbers, and the math module.
#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>
#include <numeric>

#include "core/text.h"
#include "python/library/builtins.h"
#include "python/library/maths.h"
#include "python/solve/uniform.h"
#include "python/syntax/syntax.h"

namespace monty::python {
namespace {

/// A number's text without its spaces, its plus and the underscores between its digits.
std::string bare_number(Heap& heap, Value string) {
  heap.spend(string->size);
  std::string text = lower(trim(string->text()));
  if (text.starts_with('+') && !text.starts_with("+-")) text.erase(0, 1);
  std::string bare;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool between =
        text[at] == '_' && at > 0 && is_digits(text.substr(at - 1, 1)) && is_digits(text.substr(at + 1, 1));
    if (!between) bare += text[at];
  }
  return bare;
}

Value to_int(Context& c, Arguments a) {
  if (!a[0].given() || a[0].is_integer()) return whole(a[0].bits);
  if (a[0].kind == Kind::uniform) {
    const std::int64_t below = floor_by_chance(c, a[0]);
    return whole(below < 0 ? below + 1 : below);
  }
  if (a[0].kind != Kind::string) return whole_from(std::trunc(real_for(a[0], "int")));
  const std::string text = bare_number(c.heap, a[0]);
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (text.empty() || end != text.data() + text.size())
    fail("int cannot read {text} as a whole number.", quote(a[0]->text()));
  if (error != std::errc{}) overflow();
  return whole(number);
}

Value to_float(Context& c, Arguments a) {
  if (a[0].kind == Kind::uniform) return a[0];
  if (a[0].kind != Kind::string) return real(a[0].given() ? real_for(a[0], "float") : 0);
  const std::string text = bare_number(c.heap, a[0]);
  const std::string_view digits = std::string_view(text).substr(text.starts_with('-') ? 1 : 0);
  double number = std::numeric_limits<double>::infinity();
  if (!among(digits, "inf infinity") && !read_real(digits, number))
    fail("float cannot read {text} as a number.", quote(a[0]->text()));
  return real(text.starts_with('-') ? -number : number);
}

Value rounded_by_chance(Context& c, Value draw, Value places) {
  const bool has_places = places.given() && places.kind != Kind::none;
  if (has_places && (integer_for(places, "round") < 0 || places.bits > 9)) described(draw);
  const Value scale = has_places ? calculate(c.heap, Sign::power, whole(10), places) : whole(1);
  const Value scaled = calculate(c.heap, Sign::multiply, draw, scale);
  const Value nearest = whole(floor_by_chance(c, calculate(c.heap, Sign::add, scaled, real(0.5))));
  return has_places ? calculate(c.heap, Sign::divide, nearest, scale) : nearest;
}

/// Halves go to the even neighbour.
Value rounded(Context& c, Arguments a) {
  if (a[0].kind == Kind::uniform) return rounded_by_chance(c, a[0], a[1]);
  const double number = real_for(a[0], "round");
  if (!a[1].given() || a[1].kind == Kind::none)
    return a[0].is_integer() ? whole(a[0].bits) : whole_from(std::nearbyint(number));
  const std::int64_t places = integer_for(a[1], "round");
  if (places >= 0) {
    if (a[0].is_integer()) return whole(a[0].bits);
    if (places > 340 || !std::isfinite(number)) return a[0];
    c.heap.spend(60 + static_cast<std::uint64_t>(places));
    double size = 0;
    read_real(fmt::format("{:.{}f}", std::abs(number), places), size);
    return real(std::copysign(size, number));
  }
  const Value unit = calculate(c.heap, Sign::power, whole(10), calculate(c.heap, '-', a[1]));
  const Value below = a[0].is_integer() ? a[0] : whole_from(std::floor(number));
  const std::int64_t units = calculate(c.heap, Sign::floor_divide, below, unit).bits;
  const std::int64_t twice_rest = 2 * calculate(c.heap, Sign::modulo, below, unit).bits;
  const bool up =
      twice_rest > unit.bits || (twice_rest == unit.bits && (units % 2 != 0 || number != std::floor(number)));
  const Value result = calculate(c.heap, Sign::multiply, whole(units + (up ? 1 : 0)), unit);
  return a[0].is_integer() ? result : real(std::copysign(static_cast<double>(result.bits), number));
}

Value absolute(Context& c, Arguments a) {
  if (a[0].kind == Kind::uniform) return calculate(c.heap, less_by_chance(c, a[0], whole(0)) ? '-' : '+', a[0]);
  return a[0].is_integer() ? calculate(c.heap, a[0].bits < 0 ? '-' : '+', a[0]) : real(std::abs(real_for(a[0], "abs")));
}

Value rounded_down(Context& c, Arguments a) {
  if (a[0].kind == Kind::uniform) return whole(floor_by_chance(c, a[0]));
  return a[0].is_integer() ? whole(a[0].bits) : whole_from(std::floor(real_for(a[0], "floor")));
}

Value rounded_up(Context& c, Arguments a) {
  if (a[0].kind == Kind::uniform) return whole(floor_by_chance(c, a[0]) + 1);
  return a[0].is_integer() ? whole(a[0].bits) : whole_from(std::ceil(real_for(a[0], "ceil")));
}

Value float_power(Context& c, Arguments a) {
  return calculate(c.heap, Sign::power, real(real_for(a[0], "pow")), real(real_for(a[1], "pow")));
}

Value divmod(Context& c, Arguments a) {
  const Value quotient = calculate(c.heap, Sign::floor_divide, a[0], a[1]);
  return c.heap.make_of(Kind::tuple, {quotient, calculate(c.heap, Sign::modulo, a[0], a[1])});
}

double positive(Value value) {
  const double number = real_for(value, "log");
  if (!(number > 0) || std::isinf(number))
    fail("log needs a finite number above 0, but it is given {value}.", shown(value));
  return number;
}

Value logarithm(Context& c, Arguments a) {
  const Value natural = real(maths::log(positive(a[0])));
  return a[1].given() ? calculate(c.heap, Sign::divide, natural, real(maths::log(positive(a[1])))) : natural;
}

double angle(Value value) {
  const double number = real_or_fail(value, translatable("An angle needs a number, not {type}."));
  if (!(std::abs(number) <= maths::largest_angle))
    refuse("This angle is too large for Monty. Take it % (2 * pi) first.");
  return number;
}

Value square_root(Context& /*context*/, Arguments a) {
  const double number = real_for(a[0], "sqrt");
  if (number < 0) fail("{function} needs a number that is not negative, but it is given {value}.", "sqrt", shown(a[0]));
  return real(std::sqrt(number));
}

Value exponential(Context& /*context*/, Arguments a) {
  const double number = real_for(a[0], "exp");
  const double result = maths::exp(number);
  if (std::isinf(result) && std::isfinite(number)) fail("exp({value}) is too large for a float.", shown(a[0]));
  return real(result);
}

std::int64_t natural(Value value, std::string_view user) {
  const std::int64_t number = integer_for(value, user);
  if (number < 0) fail("{function} needs a number that is not negative, but it is given {value}.", user, number);
  return number;
}

Value comb(Context& c, Arguments a) {
  const std::int64_t n = natural(a[0], "comb");
  const std::int64_t k = natural(a[1], "comb");
  Value ways = whole(k > n ? 0 : 1);
  for (std::int64_t taken = 1; taken <= std::min(k, n - k); ++taken) {
    // Cancelling first keeps the product within 64 bits whenever the answer is.
    const std::int64_t common = std::gcd(ways.bits, taken);
    ways = calculate(c.heap, Sign::multiply, whole(ways.bits / common), whole((n - taken + 1) / (taken / common)));
  }
  return ways;
}

/// The ways to put `k` of `n` things in order.
Value arrangements(Heap& heap, std::int64_t n, std::int64_t k) {
  if (k > n) return whole(0);
  Value ways = whole(1);
  for (; k > 0; --k, --n) ways = calculate(heap, Sign::multiply, ways, whole(n));
  return ways;
}

Value factorial(Context& c, Arguments a) {
  const std::int64_t n = natural(a[0], "factorial");
  return arrangements(c.heap, n, n);
}

Value perm(Context& c, Arguments a) {
  const std::int64_t n = natural(a[0], "perm");
  return arrangements(c.heap, n, a[1].given() && a[1].kind != Kind::none ? natural(a[1], "perm") : n);
}

Value product(Context& c, Arguments a) {
  Value total = a[1].given() ? a[1] : whole(1);
  for (const Value& item : items_of(c.heap, a[0])) {
    c.heap.spend(1);
    total = calculate(c.heap, Sign::multiply, total, item);
  }
  return total;
}

Value gcd(Context& c, Arguments a) {
  std::int64_t common = 0;
  for (const Value& number : a.all) {
    const std::array one{whole(integer_for(number, "gcd"))};
    common = std::gcd(common, absolute(c, {one}).bits);
  }
  return whole(common);
}

Value hypot(Context& /*context*/, Arguments a) {
  const double x = real_for(a[0], "hypot");
  return real(maths::hypot(x, real_for(a[1], "hypot")));
}

constexpr double pi = 3.141592653589793;

constexpr Builtin of_numbers[] = {
    {"int", 0, 1, to_int},
    {"float", 0, 1, to_float},
    {"round", 1, 2, rounded, "number ndigits"},
    {"abs", 1, 1, absolute},
    {"divmod", 2, 2, divmod},
    {"pow", 2, 2, [](Context& c, Arguments a) { return calculate(c.heap, Sign::power, a[0], a[1]); }},
    {"math.pow", 2, 2, float_power},
    {"math.sqrt", 1, 1, square_root},
    {"math.exp", 1, 1, exponential},
    {"math.log", 1, 2, logarithm},
    {"math.log2", 1, 1, [](Context&, Arguments a) { return real(maths::log_to_base(positive(a[0]), 2)); }},
    {"math.log10", 1, 1, [](Context&, Arguments a) { return real(maths::log_to_base(positive(a[0]), 10)); }},
    {"math.sin", 1, 1, [](Context&, Arguments a) { return real(maths::sin(angle(a[0]))); }},
    {"math.cos", 1, 1, [](Context&, Arguments a) { return real(maths::cos(angle(a[0]))); }},
    {"math.tan", 1, 1, [](Context&, Arguments a) { return real(maths::tan(angle(a[0]))); }},
    {"math.radians", 1, 1, [](Context&, Arguments a) { return real(real_for(a[0], "radians") * (pi / 180)); }},
    {"math.degrees", 1, 1, [](Context&, Arguments a) { return real(real_for(a[0], "degrees") * (180 / pi)); }},
    {"math.fabs", 1, 1, [](Context&, Arguments a) { return real(std::abs(real_for(a[0], "fabs"))); }},
    {"math.floor", 1, 1, rounded_down},
    {"math.ceil", 1, 1, rounded_up},
    {"math.hypot", 2, 2, hypot},
    {"math.comb", 2, 2, comb},
    {"math.factorial", 1, 1, factorial},
    {"math.perm", 1, 2, perm},
    {"math.prod", 1, 1, product, "- start"},
    {"math.gcd", 0, Builtin::any, gcd},
};

}  // namespace

std::span<const Builtin> number_builtins() { return of_numbers; }

}  // namespace monty::python
