#include "experiment/evens.h"

#include <cmath>
#include <numbers>

#include "core/messages.h"
#include "core/numbers.h"
#include "core/text.h"

namespace monty {
namespace {

/// The sum takes about 20√n terms. Past this many games the bell curve is right to five figures anyway.
constexpr std::uint64_t most_summed = 100'000'000;

/// The binomial terms are taken outward from the middle one, in proportion to it, so no factorial is needed.
double summed_tail(Tally tally) {
  // Starting high keeps every term that can matter clear of underflow.
  constexpr double middle = 0x1p900;
  double all = tally.games % 2 == 0 ? -middle : 0;
  double tail = 0;
  double term = middle;
  for (std::uint64_t wins = (tally.games + 1) / 2; term > 0x1p-200; ++wins) {
    all += 2 * term;
    if (wins >= tally.wins) tail += term;
    term = term * static_cast<double>(tally.games - wins) / static_cast<double>(wins + 1);
  }
  return tail / all;
}

/// The system's `exp` differs in its last digit from host to host, so this squares a short series instead.
double bell_height(double z) {
  constexpr int squarings = 10;
  const double small = -z * z / 2 / (1 << squarings);
  double power = 1;
  for (int order = 20; order > 0; --order) power = 1 + power * small / order;
  for (int i = 0; i < squarings; ++i) power *= power;
  return power * std::numbers::inv_sqrtpi / std::numbers::sqrt2;
}

/// By a power series near the middle, and by Laplace's continued fraction further out.
double bell_tail(double z) {
  constexpr int depth = 100;
  if (z > 39) return 0;
  if (z < 3) {
    double series = 1;
    for (int order = depth; order > 0; --order) series = 1 + series * z * z / (2 * order + 1);
    return 0.5 - bell_height(z) * z * series;
  }
  double fraction = z;
  for (int order = depth; order > 0; --order) fraction = z + order / fraction;
  return bell_height(z) / fraction;
}

/// For more wins than losses.
double upper_tail(Tally tally) {
  if (tally.games <= most_summed) return summed_tail(tally);
  const auto games = static_cast<double>(tally.games);
  // Half a win is taken off, since wins are whole. The last factor follows the binomial's thinner tail.
  const double lead = static_cast<double>(tally.wins - (tally.games - tally.wins) - 1) / games;
  return bell_tail(std::sqrt(games) * lead * (1 + lead * lead / 12));
}

/// 6,060 as 6,000, but 1,440 as 1,400: always within a sixth of the truth.
std::uint64_t roughly(double number) {
  double unit = 1;
  while (number / unit >= 30) unit *= 10;
  return static_cast<std::uint64_t>(std::round(number / unit) * unit);
}

}  // namespace

double chance_at_evens(Tally tally) {
  if (tally.wins == 0) return 1;
  const std::uint64_t losses = tally.games - tally.wins;
  return tally.wins > losses ? upper_tail(tally) : 1 - upper_tail({losses + 1, tally.games});
}

std::string if_it_were_evens(Tally tally) {
  const double chance = chance_at_evens(tally);
  const std::string games = with_separators(tally.games);
  if (chance > 0.2) {
    return trn("If it were 50:50, {count} win or more in {games} would happen in {share} of classes.",
               "If it were 50:50, {count} wins or more in {games} would happen in {share} of classes.", tally.wins,
               games, percent(tally.wins == 0 ? Probability(chance) : Probability::uncertain(chance), 0));
  }
  if (chance < 1e-12) {
    return trn("If it were 50:50, {count} win or more in {games} would happen less than once in a trillion classes.",
               "If it were 50:50, {count} wins or more in {games} would happen less than once in a trillion classes.",
               tally.wins, games);
  }
  return trn("If it were 50:50, {count} win or more in {games} would happen about once in {classes}.",
             "If it were 50:50, {count} wins or more in {games} would happen about once in {classes}.", tally.wins,
             games, trn("{count} class", "{count} classes", roughly(1 / chance)));
}

}  // namespace monty
