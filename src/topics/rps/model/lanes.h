// The learner does most of its sums four ways at once, with four lengths of memory or four degrees of caution.
#pragma once

#include <array>

#include "topics/rps/model/moves.h"

namespace monty::rps {

inline constexpr int lane_count = 4;
using Lanes [[gnu::vector_size(16)]] = float;
using WholeLanes [[gnu::vector_size(16)]] = int;

/// Only the first `move_count` values are used.
template <typename Value>
using ByMove = std::array<Value, most_moves>;

/// Added to whatever fades, because arithmetic on numbers that have all but vanished is a hundred times slower.
inline constexpr float trace = 1e-9F;

inline Lanes in_every_lane(float value) { return Lanes{} + value; }
inline Lanes larger(Lanes a, Lanes b) { return a > b ? a : b; }
inline float sum_of_lanes(Lanes lanes) { return (lanes[0] + lanes[1]) + (lanes[2] + lanes[3]); }

template <typename Value>
Value total(const ByMove<Value>& values, int move_count) {
  Value sum{};
  for (Move move = 0; move < move_count; ++move) sum += values[move];
  return sum;
}

/// What each move earns against a player who favours the moves as `weights` does.
template <typename Value>
ByMove<Value> payoffs_against(const Value* weights, int move_count) {
  const int half = move_count / 2;
  ByMove<Value> payoffs;
  payoffs[0] = Value{};
  for (int step = 1; step <= half; ++step) payoffs[0] += weights[step] - weights[move_count - step];
  // One step round the ring turns a tie into a loss, a win into a tie, and the farthest loss into a win.
  for (Move move = 1; move < move_count; ++move) {
    const Value farthest = weights[stepped(move, half, move_count)];
    payoffs[move] = payoffs[move - 1] + ((farthest - weights[move]) + (farthest - weights[move - 1]));
  }
  return payoffs;
}

}  // namespace monty::rps
