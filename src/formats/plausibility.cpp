#include "formats/plausibility.h"

#include <boost/math/distributions/binomial.hpp>
#include <cmath>

namespace monty {

bool is_plausible(Tally tally, double chance, double false_alarms) {
  if (tally.wins > tally.games) return false;
  const auto games = static_cast<double>(tally.games);
  const auto wins = static_cast<double>(tally.wins);
  const double excess = wins - games * chance;
  // Near the mean the answer is never in doubt, and it is just there that the tail of a huge count is slow to sum.
  if (std::abs(excess) <= 2 * spread_of_wins(tally.games, chance)) return true;
  // Nor is it this far out, where Hoeffding's inequality puts the tail below e⁻¹⁰⁰ and its terms would underflow.
  if (2 * excess * excess > 100 * games) return false;
  const boost::math::binomial distribution(games, chance);
  const double tail = excess < 0 ? cdf(distribution, wins) : cdf(complement(distribution, wins - 1));
  return tail > false_alarms / 2;
}

double spread_of_wins(std::uint64_t games, double chance) {
  return std::sqrt(static_cast<double>(games) * chance * (1 - chance));
}

}  // namespace monty
