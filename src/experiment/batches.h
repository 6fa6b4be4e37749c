// A run is cut into streams that each own a fixed number of trials. This turns any range of trials into whole streams,
// which is all that a kernel has to count.
#pragma once

#include <array>
#include <cstdint>
#include <functional>

#include "core/history.h"

namespace monty {

/// The first `trials` trials of each of some consecutive streams.
struct StreamBatch {
  std::uint64_t first_stream = 0;
  std::uint64_t streams = 0;
  std::uint64_t trials = 0;
};

/// What a kernel counts. Its experiment gives the names once the batch is done.
template <std::size_t size>
using Sums = std::array<std::uint64_t, size>;

template <std::size_t size>
void add_to(Sums<size>& sums, const Sums<size>& more) {
  for (std::size_t place = 0; place < size; ++place) sums[place] += more[place];
}

Job job_in_batches(std::uint64_t trials_per_stream, std::function<Counts(StreamBatch)> count);

}  // namespace monty
