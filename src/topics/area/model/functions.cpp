#include "topics/area/model/functions.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <initializer_list>
#include <numbers>

#include "python/library/maths.h"

namespace monty::area {
namespace {

namespace maths = python::maths;
using Risk = Bounds::Risk;
using Shape = Function::Shape;

constexpr double half_turn = std::numbers::pi;
constexpr double undefined = std::numeric_limits<double>::quiet_NaN();
constexpr Bounds singular{-endless, endless, Risk::singular};
/// Rounding may step this far out of a domain: 2 − x² is a little below 0 at x = √2.
constexpr double rounding = 1e-13;

Bounds spanning(std::initializer_list<double> values, Risk risk) {
  if (std::ranges::any_of(values, [](double value) { return std::isnan(value); })) return singular;
  return {std::min(values), std::max(values), risk};
}

bool holds_zero(Bounds bounds) { return bounds.low <= 0 && bounds.high >= 0; }
bool is_whole(double x) { return x == std::floor(x); }

/// Whether the angles include `first` and some number of `period`s.
bool passes(Bounds angles, double first, double period) {
  return std::floor((angles.high - first) / period) >= (angles.low - first) / period;
}

double natural_log(double x) { return x == 0 ? -endless : x == endless ? x : maths::log(x); }
double common_log(double x) { return x == 0 || x == endless ? natural_log(x) : maths::log_to_base(x, 10); }
double binary_log(double x) { return x == 0 || x == endless ? natural_log(x) : maths::log_to_base(x, 2); }
double cotangent(double x) { return maths::cos(x) / maths::sin(x); }
double cube_root(double x) { return std::copysign(power(std::abs(x), 1.0 / 3), x); }

/// Three halvings of the angle leave a short series.
double arctangent(double x) {
  if (std::abs(x) > 1) return std::copysign(half_turn / 2, x) - arctangent(1 / x);
  for (int halving = 0; halving < 3; ++halving) x /= 1 + std::sqrt(1 + x * x);
  double series = 0;
  for (int odd = 17; odd > 0; odd -= 2) series = 1.0 / odd - x * x * series;
  return 8 * x * series;
}

double arcsine(double x) { return arctangent(x / std::sqrt((1 - x) * (1 + x))); }
double arccosine(double x) { return 2 * arctangent(std::sqrt((1 - x) / (1 + x))); }

constexpr Function circular(std::string_view name, double (*inside)(double), Shape shape, bool is_reciprocal = false) {
  return {name, inside, shape, -maths::largest_angle, maths::largest_angle, is_reciprocal};
}

constexpr std::array all_functions{
    circular("sin", maths::sin, Shape::sine),
    circular("cos", maths::cos, Shape::cosine),
    circular("tan", maths::tan, Shape::tangent),
    circular("cot", cotangent, Shape::cotangent),
    circular("sec", maths::cos, Shape::cosine, true),
    circular("csc", maths::sin, Shape::sine, true),
    circular("cosec", maths::sin, Shape::sine, true),
    Function{"asin", arcsine, Shape::one_way, -1, 1},
    Function{"arcsin", arcsine, Shape::one_way, -1, 1},
    Function{"acos", arccosine, Shape::one_way, -1, 1},
    Function{"arccos", arccosine, Shape::one_way, -1, 1},
    Function{"atan", arctangent},
    Function{"arctan", arctangent},
    Function{"sinh", [](double x) { return (maths::exp(x) - maths::exp(-x)) / 2; }},
    Function{"cosh", [](double x) { return (maths::exp(x) + maths::exp(-x)) / 2; }, Shape::valley},
    Function{"tanh", [](double x) { return 1 - 2 / (maths::exp(2 * x) + 1); }},
    Function{"exp", maths::exp},
    Function{"ln", natural_log, Shape::one_way, 0},
    Function{"log", common_log, Shape::one_way, 0},
    Function{"log10", common_log, Shape::one_way, 0},
    Function{"log2", binary_log, Shape::one_way, 0},
    Function{"sqrt", [](double x) { return std::sqrt(x); }, Shape::one_way, 0},
    Function{"cbrt", cube_root},
    Function{"abs", [](double x) { return std::abs(x); }, Shape::valley},
    Function{"floor", [](double x) { return std::floor(x); }},
    Function{"ceil", [](double x) { return std::ceil(x); }}};

}  // namespace

Bounds operator+(Bounds a, Bounds b) { return spanning({a.low + b.low, a.high + b.high}, std::max(a.risk, b.risk)); }
Bounds operator-(Bounds a, Bounds b) { return a + Bounds{-b.high, -b.low, b.risk}; }

Bounds operator*(Bounds a, Bounds b) {
  return spanning({a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high}, std::max(a.risk, b.risk));
}

Bounds operator/(Bounds a, Bounds b) {
  if (holds_zero(b)) return singular;
  return spanning({a.low / b.low, a.low / b.high, a.high / b.low, a.high / b.high}, std::max(a.risk, b.risk));
}

Bounds hull(Bounds a, Bounds b) { return spanning({a.low, a.high, b.low, b.high}, std::max(a.risk, b.risk)); }

double power(double base, double exponent) {
  if (std::isnan(base) || std::isnan(exponent)) return undefined;
  if (exponent == 2) return base * base;
  if (exponent == 0 || base == 1) return 1;
  if (base < 0 && is_whole(exponent)) return power(-base, exponent) * (is_whole(exponent / 2) ? 1 : -1);
  if (base < -rounding) return undefined;
  if (base <= 0 || base == endless) return (base <= 0) == (exponent > 0) ? 0 : endless;
  return maths::pow(base, exponent);
}

Bounds power(Bounds base, Bounds exponent) {
  Risk risk = std::max(base.risk, exponent.risk);
  if (holds_zero(base) && exponent.low < 0) return singular;
  if (exponent.low == exponent.high && is_whole(exponent.low)) {
    const auto raised = [&](double x) { return power(x, exponent.low); };
    return spanning({raised(base.low), raised(base.high), raised(std::clamp(0.0, base.low, base.high))}, risk);
  }
  if (base.low < -rounding) risk = std::max(risk, Risk::undefined);
  const double low = std::max(base.low, 0.0);
  const double high = std::max(base.high, 0.0);
  return spanning(
      {power(low, exponent.low), power(low, exponent.high), power(high, exponent.low), power(high, exponent.high)},
      risk);
}

double Function::operator()(double x) const {
  if (std::isnan(x) || x < least - rounding || x > most + rounding) return undefined;
  const double value = inside(std::clamp(x, least, most));
  return is_reciprocal ? 1 / value : value;
}

Bounds Function::operator()(Bounds x) const {
  if (x.low < least - rounding || x.high > most + rounding) x.risk = std::max(x.risk, Risk::undefined);
  const double first = inside(std::clamp(x.low, least, most));
  const double last = inside(std::clamp(x.high, least, most));
  if (least == 0 && first == -endless) return singular;
  Bounds values = spanning({first, last}, x.risk);
  if (shape == Shape::valley && holds_zero(x)) values.low = inside(0);
  if (shape == Shape::tangent && (passes(x, half_turn / 2, half_turn) || first > last)) return singular;
  if (shape == Shape::cotangent && (passes(x, 0, half_turn) || first < last)) return singular;
  if (shape == Shape::sine || shape == Shape::cosine) {
    const double crest = shape == Shape::sine ? half_turn / 2 : 0;
    if (passes(x, crest, 2 * half_turn)) values.high = 1;
    if (passes(x, crest + half_turn, 2 * half_turn)) values.low = -1;
  }
  return is_reciprocal ? Bounds{1, 1} / values : values;
}

std::span<const Function> functions() { return all_functions; }

}  // namespace monty::area
