// What sparring partners of both families are built from.
#pragma once

#include <algorithm>
#include <array>

#include "rps_pool.h"

namespace monty::sparring {

inline constexpr bool held_out = true;

using Weights = std::array<double, 3>;

inline Hand draw(const Weights& weights, const Seat& seat) {
  const double total = weights[0] + weights[1] + weights[2];
  if (total <= 0) return seat.any();
  const double point = seat.luck.unit() * total;
  return point < weights[0] ? 0 : point < weights[0] + weights[1] ? 1 : 2;
}

/// One of the largest, at random.
inline Hand largest(const Weights& weights, const Seat& seat) {
  const double most = std::max({weights[0], weights[1], weights[2]});
  return draw({weights[0] == most ? 1. : 0., weights[1] == most ? 1. : 0., weights[2] == most ? 1. : 0.}, seat);
}

inline Strategy noisy(double share, Strategy strategy) {
  return [share, strategy = std::move(strategy)](const Seat& seat) {
    const Hand meant = strategy(seat);
    return seat.chance(share) ? seat.any() : meant;
  };
}

/// Changes to a strategy drawn at random, every `stay` throws on average.
inline Strategy switching(double stay, std::vector<Strategy> strategies) {
  return [stay, all = std::move(strategies), current = 0U](const Seat& seat) mutable {
    if (seat.chance(1 / stay)) current = seat.luck.below(all.size());
    Hands meant;
    for (auto& strategy : all) meant.push_back(strategy(seat));
    return meant[current];
  };
}

}  // namespace monty::sparring
