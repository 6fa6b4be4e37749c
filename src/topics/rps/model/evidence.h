// What the learner notices before a throw, in three forms. None of it says yet what to play.
#pragma once

#include <vector>

#include "topics/rps/model/recall.h"

namespace monty::rps {

/// A move to reckon from. How far round the ring the other side goes from it is learnt, for each `circumstance` apart,
/// so one clue serves for "they will play this", "they expect me to play this" and every further second guess.
struct Clue {
  Move move = 0;
  float prior = 1;  ///< How far it is trusted before it has a record
  int circumstance = 0;
  int circumstances = 1;
};

/// The lanes of some counts to make use of, a bit each.
using LaneSet = unsigned;
inline constexpr LaneSet all_time = 1;
inline constexpr LaneSet long_term = 2;
inline constexpr LaneSet short_term = 8;
inline constexpr LaneSet all_lanes = 15;

/// What to take from some counts: three kinds of clue, and the counts themselves as a leaning.
struct Reading {
  LaneSet commonest = 0;
  LaneSet best_reply = 0;
  LaneSet rarest = 0;
  LaneSet leaning = 0;
};

/// Each throw's evidence has the same items in the same order, so an item's place is its identity.
struct Evidence {
  int move_count = 0;
  std::vector<Clue> clues;
  /// Runs of `move_count` numbers that add up to 0, for weighing together.
  std::vector<float> leanings;
  /// Runs of `move_count` chances for the other side's next move.
  std::vector<Lanes> forecasts;

  /// `counts` are of steps round the ring from `origin`.
  void read(const MoveCounts& counts, Reading reading, Move origin = 0);
  void lean_towards(Move move);
  void forecast(const ByMove<Lanes>& chances, Move origin = 0);
};

}  // namespace monty::rps
