#include "core/tally.h"

#include <algorithm>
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

Interval spread_of_luck(std::uint64_t games, double chance) {
  if (games == 0) return {0, 1};
  if (chance <= 0 || chance >= 1) return {chance, chance};
  const auto n = static_cast<double>(games);
  const double variance = n * chance * (1 - chance);
  if (variance > 100) {
    // The bell curve will do, with one win to spare: half for the wins being whole, and half for the skew.
    const double reach = z_95 * std::sqrt(variance) + 1;
    return {std::ceil(n * chance - reach) / n, std::floor(n * chance + reach) / n};
  }
  // The rarer outcome comes at most 200 times on average, so its binomial terms are few and none underflows.
  const double rarer = std::min(chance, 1 - chance);
  const auto quantile = [&](double share) {
    double term = std::exp(n * std::log1p(-rarer));
    double count = 0;
    double sum = term;
    while (sum <= share && count < n) {
      term *= (n - count) / (count + 1) * rarer / (1 - rarer);
      sum += term;
      ++count;
    }
    return count;
  };
  const double fewest = quantile(0.025);
  const double most = quantile(0.975);
  return chance <= 0.5 ? Interval{fewest / n, most / n} : Interval{(n - most) / n, (n - fewest) / n};
}

}  // namespace monty
