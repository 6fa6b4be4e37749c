// A run is cut into streams that each own a fixed number of trials. This turns any range of trials into whole streams,
// which is all that a kernel has to count.
#pragma once

#include <cstdint>
#include <functional>

#include "core/history.h"

namespace monty {

/// The first `trials` trials of each of some consecutive streams.
struct Batch {
  std::uint64_t first_stream = 0;
  std::uint64_t streams = 0;
  std::uint64_t trials = 0;
};

Job job_in_batches(std::uint64_t trials_per_stream, std::function<Counts(Batch)> count);

}  // namespace monty
