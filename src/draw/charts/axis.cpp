#include "draw/charts/axis.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "core/numbers.h"

namespace monty {
namespace {

constexpr double slack = 1e-9;

/// The least of 1, 2, 5, 10, 20… times a power of ten that is at least `wanted`.
double round_step(double wanted) {
  const double power = std::pow(10, std::floor(std::log10(wanted)));
  for (const double factor : {1, 2, 5}) {
    if (factor * power >= wanted * (1 - slack)) return factor * power;
  }
  return 10 * power;
}

}  // namespace

double Axis::share(double value) const {
  if (scale == Scale::linear) return (value - low) / (high - low);
  return std::log(std::max(value, 1e-300) / low) / std::log(high / low);
}

std::vector<double> Axis::ticks(int most) const {
  const bool is_log = scale == Scale::log;
  const double first = is_log ? std::log10(low) : low;
  const double last = is_log ? std::log10(high) : high;
  const double wanted = (last - first) / std::max(most, 2);
  const bool quarters = unit == Unit::percent && wanted > 0.1 && wanted <= 0.25;
  const double step = is_log     ? std::ceil(wanted)
                      : quarters ? 0.25
                                 : round_step(unit == Unit::whole ? std::max(wanted, 1.0) : wanted);
  std::vector<double> values;
  for (auto index = std::lround(std::ceil(first / step - slack)); index * step <= last + step * slack; ++index) {
    values.push_back(is_log ? std::pow(10, index * step) : index * step);
  }
  return values;
}

std::string Axis::tick_text(double value) const {
  if (unit == Unit::percent) return precise_percent(value);
  if (value < 0) return "−" + tick_text(-value);
  if (scale == Scale::log && (value < 0.0009 || value > 9e14)) return power_of_ten(std::lround(std::log10(value)));
  constexpr std::array suffixes{"", "k", "M", "B", "T"};
  std::size_t thousands = 0;
  for (; value > 999.9 && thousands + 1 < suffixes.size(); ++thousands) value /= 1000;
  return fmt::format("{:g}{}", value, suffixes[thousands]);
}

}  // namespace monty
