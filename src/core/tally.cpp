#include "core/tally.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/text.h"

namespace monty {
namespace {

/// One step of long division. Ten times the rest may not fit in 64 bits, so it is added up ten times.
std::uint64_t next_digit(std::uint64_t& rest, std::uint64_t divisor) {
  const std::uint64_t step = rest;
  std::uint64_t digit = 0;
  for (int i = 1; i < 10; ++i) {
    const bool carries = rest >= divisor - step;
    rest = carries ? rest - (divisor - step) : rest + step;
    digit += carries ? 1 : 0;
  }
  return digit;
}

}  // namespace

std::optional<double> Tally::rate() const {
  if (games == 0) return std::nullopt;
  return static_cast<double>(wins) / static_cast<double>(games);
}

std::string percent(Tally tally, int decimals) {
  if (tally.games == 0) return percent(std::nullopt);
  std::uint64_t units = tally.wins / tally.games;
  std::uint64_t rest = tally.wins % tally.games;
  for (int place = 0; place < 2 + decimals; ++place) units = 10 * units + next_digit(rest, tally.games);
  const std::uint64_t lack = tally.games - rest;
  if (rest > lack || (rest == lack && units % 2 == 1)) ++units;
  std::string digits = fmt::format("{:0{}}", units, decimals + 1);
  if (decimals > 0) digits.insert(digits.end() - decimals, '.');
  return digits + '%';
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
  // Past a few hundred games the bell curve is as good as the sum, to less than the width of a line.
  if (games > 400) {
    const double reach = z_95 * std::sqrt(chance * (1 - chance) / n);
    return {std::max(chance - reach, 0.0), std::min(chance + reach, 1.0)};
  }
  // The fewest wins that are not among the unluckiest 2.5%, adding up the binomial terms by their logarithms.
  const auto fewest = [n](double p) {
    double log_term = n * std::log1p(-p);
    double wins = 0;
    double sum = std::exp(log_term);
    while (sum <= 0.025) {
      log_term += std::log((n - wins) / (wins + 1) * p / (1 - p));
      sum += std::exp(log_term);
      ++wins;
    }
    return wins;
  };
  return {fewest(chance) / n, 1 - fewest(1 - chance) / n};
}

}  // namespace monty
