// Counts the needles that `Replay` would give, many at a time.
#pragma once

#include "core/random.h"
#include "experiment/batches.h"

namespace monty::buffon {

/// The needles that cross any line, the lines crossed, and the sum of each needle's lines squared.
using Crossed = Sums<3>;

constexpr Crossed crossed_by_one(std::uint64_t lines) { return {lines > 0 ? 1U : 0U, lines, lines * lines}; }

Crossed count_crossed(Seed seed, std::uint64_t length, StreamBatch batch);

}  // namespace monty::buffon
