// What a run has counted so far. Charts, pause, Ctrl-C and saved figures all read these same checkpoints.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "core/counts.h"

namespace monty {

/// The counts of exactly the first `trials` trials.
struct Checkpoint {
  std::uint64_t trials = 0;
  Counts counts;

  void add(std::uint64_t more_trials, const Counts& more);
  bool operator==(const Checkpoint&) const = default;
};

/// Every fixed checkpoint that a run has passed, in order, and then the point it has reached.
using History = std::vector<Checkpoint>;

inline Checkpoint latest(const History& history) { return history.empty() ? Checkpoint{} : history.back(); }
/// Brings an earlier copy of a history up to date.
void catch_up_with(const History& history, History& copy);

/// The first fixed checkpoint after `trials`: every count to 100, then 75 to a decade.
std::uint64_t next_checkpoint(std::uint64_t trials);

/// An experiment, as the runner sees it.
struct Job {
  /// Counts trials `first` to `last` − 1. Called from several threads at once unless `in_order`.
  /// A trial that cannot be played throws, and the run ends short of it.
  std::function<Counts(std::uint64_t first, std::uint64_t last)> count;
  /// Ranges that start and end on multiples of this are the fastest to count.
  std::uint64_t grain = 1;
  /// Each trial depends on those before it, so ranges come one at a time, in order, from 0.
  bool in_order = false;
};

/// Whether the job gives the history's first checkpoints, which take no time to count again: the first hundred, and
/// for a kernel also the last within its grain, which shows up even a small change of the rules.
bool starts_alike(const History& history, const Job& job);

}  // namespace monty
