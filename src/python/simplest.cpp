#include "python/simplest.h"

#include <algorithm>
#include <cmath>

namespace monty::python {
namespace {

Fraction exactly(double number) {
  int exponent = 0;
  const auto digits = static_cast<std::int64_t>(std::frexp(number, &exponent) * 0x1p53);
  return digits * power_of_two(exponent - 53);
}

/// By continued fractions: the two ends share their first terms, and the first term that differs decides.
Fraction simplest_between(const Fraction& low, const Fraction& high) {
  const auto whole_part = low.floor();
  if (!whole_part || *whole_part >> 62 != 0) return low;
  Fraction below = static_cast<std::int64_t>(*whole_part);
  if (below == low) return below;
  if (below + 1 <= high) return below + 1;
  return below + 1 / simplest_between(1 / (high - below), 1 / (low - below));
}

Fraction simplest_within(double number, const Fraction& reach) {
  if (number < 0) return 0 - simplest_within(-number, reach);
  Fraction middle = exactly(number);
  if (number == std::floor(number)) return middle;
  return middle <= reach ? 0 : simplest_between(middle - reach, middle + reach);
}

}  // namespace

Fraction power_of_two(int exponent) {
  if (exponent < 0) return 1 / power_of_two(-exponent);
  if (exponent < 63) return std::int64_t{1} << exponent;
  const Fraction root = power_of_two(exponent / 2);
  return root * root * (1 + exponent % 2);
}

Fraction simplest_near(double number) { return simplest_within(number, {1, 1'000'000'000'000}); }

Fraction fraction_of(const Datum& number) {
  if (number.type != Datum::Type::real) return number.whole;
  return simplest_within(number.real, exactly(std::abs(number.real)) * power_of_two(-51));
}

bool plainer(const Datum& a, const Datum& b) {
  return a.type != b.type ? a.type < b.type : std::ranges::lexicographical_compare(a.items, b.items, plainer);
}

std::vector<Fraction> chances_of(const Odds& odds) {
  // Weights so small that they would all be read as nothing are taken as they are.
  for (const auto read : {simplest_near, exactly}) {
    std::vector<Fraction> chances;
    Fraction total;
    for (std::size_t at = 0; at < odds.options; ++at) {
      total += chances.emplace_back(odds.running ? read(odds.weights[at + 1]) - read(odds.weights[at])
                                                 : read(odds.weights[at]));
    }
    if (total == 0) continue;
    for (Fraction& chance : chances) chance = chance / total;
    return chances;
  }
  return {};
}

}  // namespace monty::python
