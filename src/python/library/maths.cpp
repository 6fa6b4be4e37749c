#include "python/library/maths.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <limits>

namespace monty::python::maths {
namespace {

/// A number held as the sum of a float and what that float misses.
struct Wide {
  double high = 0;
  double low = 0;
};

constexpr Wide exact_sum(double a, double b) {
  const double sum = a + b;
  const double from_b = sum - a;
  return {sum, (a - (sum - from_b)) + (b - from_b)};
}

/// The same, where `a` is the larger.
constexpr Wide ordered_sum(double a, double b) { return {a + b, b - ((a + b) - a)}; }

/// Dekker's: each factor is split into halves whose products are exact.
constexpr Wide exact_product(double a, double b) {
  const auto halves = [](double x) {
    const double high = x * 134217729.0 - (x * 134217729.0 - x);
    return Wide{high, x - high};
  };
  const Wide x = halves(a);
  const Wide y = halves(b);
  return {a * b, ((x.high * y.high - a * b) + x.high * y.low + x.low * y.high) + x.low * y.low};
}

constexpr Wide operator-(Wide a) { return {-a.high, -a.low}; }

constexpr Wide operator+(Wide a, Wide b) {
  const Wide sum = exact_sum(a.high, b.high);
  return ordered_sum(sum.high, sum.low + (a.low + b.low));
}

constexpr Wide operator*(Wide a, Wide b) {
  const Wide product = exact_product(a.high, b.high);
  return ordered_sum(product.high, product.low + (a.high * b.low + a.low * b.high));
}

constexpr Wide operator/(Wide a, Wide b) {
  const double first = a.high / b.high;
  return ordered_sum(first, (a + -(b * Wide{first})).high / b.high);
}

constexpr Wide log_2{0.6931471805599453, 2.3190468138462996e-17};

/// Each function is a value from a table at steps of 1/64, and a short series for the rest.
struct Tables {
  std::array<Wide, 64> powers_of_2, sines, cosines;
  std::array<Wide, 96> logs;

  Tables() {
    for (std::size_t step = 0; step < 64; ++step) {
      const Wide x{static_cast<double>(step) / 64};
      Wide term{1};
      Wide exp_term{1};
      for (int n = 0; n < 30; ++n) {
        powers_of_2[step] = powers_of_2[step] + exp_term;
        Wide& series = n % 2 == 0 ? cosines[step] : sines[step];
        series = series + (n % 4 < 2 ? term : -term);
        term = term * x / Wide{n + 1.0};
        exp_term = exp_term * x * log_2 / Wide{n + 1.0};
      }
    }
    for (std::size_t step = 44; step < logs.size(); ++step) {
      const Wide z = Wide{static_cast<double>(step) - 64} / Wide{static_cast<double>(step) + 64};
      Wide power = z + z;
      for (int n = 1; n < 50; n += 2, power = power * z * z) logs[step] = logs[step] + power / Wide{n * 1.0};
    }
  }
};

const Tables& tables() {
  static const Tables made;
  return made;
}

/// For numbers below 2⁵¹.
double nearest_whole(double x) { return (x + 0x1.8p52) - 0x1.8p52; }

double exp_of(Wide x) {
  if (x.high > 710) return std::numeric_limits<double>::infinity();
  if (x.high < -746) return 0;
  const double steps = nearest_whole(x.high * (64 / log_2.high));
  const Wide rest = x + log_2 * Wide{-steps / 64};
  const double r = rest.high;
  const double tail = r * r * (1. / 2 + r * (1. / 6 + r * (1. / 24 + r * (1. / 120 + r * (1. / 720 + r / 5040)))));
  const int k = static_cast<int>(steps);
  const Wide base = tables().powers_of_2[static_cast<std::size_t>(k & 63)];
  return std::ldexp((base + base * (rest + Wide{tail})).high, k >> 6);
}

Wide log_of(double x) {
  int doublings = 0;
  double near_one = std::frexp(x, &doublings);
  if (near_one < 0.71) {
    near_one *= 2;
    --doublings;
  }
  const double step = nearest_whole(near_one * 64);
  const Wide z = Wide{2 * (near_one - step / 64)} / exact_sum(near_one, step / 64);
  const double zz = z.high * z.high;
  const double tail = z.high * zz * (1. / 12 + zz * (1. / 80 + zz * (1. / 448 + zz / 2304)));
  return log_2 * Wide{doublings * 1.0} + tables().logs[static_cast<std::size_t>(step)] + (z + Wide{tail});
}

/// The sine of x and this many right angles.
Wide sine(double x, int right_angles) {
  const double turns = nearest_whole(x * 0.6366197723675814);
  Wide angle{x};
  if (turns != 0) {
    angle = angle + exact_product(-turns, 1.5707963267948966) + exact_product(-turns, 6.123233995736766e-17) +
            Wide{turns * 1.4973849048591698e-33};
  }
  const int quarter = (static_cast<int>(turns) + right_angles) & 3;
  const double step = nearest_whole(angle.high * 64);
  const Wide rest = exact_sum(angle.high - step / 64, angle.low);
  const auto row = static_cast<std::size_t>(std::abs(step));
  const Wide sin_step = step < 0 ? -tables().sines[row] : tables().sines[row];
  const Wide value = quarter % 2 == 0 ? sin_step : tables().cosines[row];
  const Wide slope = quarter % 2 == 0 ? tables().cosines[row] : -sin_step;
  const double rr = rest.high * rest.high;
  const double tail = value.high * rr * (-1. / 2 + rr * (1. / 24 - rr / 720)) +
                      slope.high * rest.high * rr * (-1. / 6 + rr * (1. / 120 - rr / 5040));
  const Wide result = value + slope * rest + Wide{tail};
  return quarter < 2 ? result : -result;
}

}  // namespace

double exp(double x) { return std::isnan(x) ? x : exp_of({x}); }
double log(double x) { return log_of(x).high; }
double log_to_base(double x, double base) { return (log_of(x) / log_of(base)).high; }

double pow(double base, double exponent) {
  if (exponent == 0.5) return std::sqrt(base);
  return exp_of(log_of(base) * Wide{std::clamp(exponent, -1e30, 1e30)});
}

double sin(double x) { return x == 0 ? x : sine(x, 0).high; }
double cos(double x) { return sine(x, 1).high; }
double tan(double x) { return x == 0 ? x : (sine(x, 0) / sine(x, 1)).high; }

double hypot(double x, double y) {
  const double larger = std::max(std::abs(x), std::abs(y));
  if (larger == 0 || !std::isfinite(x) || !std::isfinite(y)) return std::hypot(x, y);
  int scale = 0;
  if (larger > 1e100 || larger < 1e-100) {
    std::frexp(larger, &scale);
    return std::ldexp(hypot(std::ldexp(x, -scale), std::ldexp(y, -scale)), scale);
  }
  const Wide square = exact_product(x, x) + exact_product(y, y);
  const double root = std::sqrt(square.high);
  return root + (square + -exact_product(root, root)).high / (2 * root);
}

}  // namespace monty::python::maths
