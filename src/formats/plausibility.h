// Whether chance could have given a count, by the exact tails of the binomial distribution.
#pragma once

#include "core/tally.h"

namespace monty {

/// False if so few wins, or so many, come with a chance of at most half of `false_alarms`. A true count is
/// therefore turned down with a chance of at most `false_alarms`, which should be below 1/100.
bool is_plausible(Tally tally, double chance, double false_alarms);

/// The standard deviation of the number of wins.
double spread_of_wins(std::uint64_t games, double chance);

}  // namespace monty
