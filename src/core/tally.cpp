#include "core/tally.h"

#include <cmath>

namespace monty {

std::optional<double> Tally::rate() const {
  if (games == 0) return std::nullopt;
  return static_cast<double>(wins) / static_cast<double>(games);
}

Interval wilson_interval(Tally tally) {
  if (tally.games == 0) return {0, 1};
  const auto n = static_cast<double>(tally.games);
  const double p = *tally.rate();
  const double pull = z_95 * z_95 / n;
  const double centre = (p + pull / 2) / (1 + pull);
  const double reach = z_95 * std::sqrt((p * (1 - p) + pull / 4) / n) / (1 + pull);
  return {tally.wins == 0 ? 0 : centre - reach, tally.wins == tally.games ? 1 : centre + reach};
}

}  // namespace monty
