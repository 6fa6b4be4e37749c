// The 95% interval for the mean of scores that have a lowest and a highest value.
#pragma once

#include <algorithm>
#include <cmath>

#include "core/tally.h"

namespace monty {

/// It is Wilson's, with the variance that was seen in place of a coin's, and so is Wilson's for scores of 0 and 1.
inline Interval mean_interval(double trials, double sum, double sum_of_squares, Interval scores) {
  const double scatter = std::max(0.0, sum_of_squares - sum * sum / trials);
  const double pull = z_95 * z_95;
  const double span = scores.high - scores.low;
  const double centre = sum + pull * (scores.low + scores.high) / 2;
  const double reach = z_95 * std::sqrt(scatter + pull * span * span / 4);
  return {(centre - reach) / (trials + pull), (centre + reach) / (trials + pull)};
}

}  // namespace monty
