#include "experiments/batches.h"

namespace monty {

Job job_in_batches(std::uint64_t trials_per_stream, std::function<Counts(StreamBatch)> count) {
  constexpr std::uint64_t most_streams_side_by_side = 16;
  const auto count_range = [trials_per_stream, count = std::move(count)](std::uint64_t first, std::uint64_t last) {
    const auto head_of_stream = [&](std::uint64_t end) {
      return end % trials_per_stream == 0 ? Counts{} : count({end / trials_per_stream, 1, end % trials_per_stream});
    };
    const std::uint64_t first_stream = first / trials_per_stream;
    Counts counts = count({first_stream, last / trials_per_stream - first_stream, trials_per_stream});
    counts += head_of_stream(last);
    counts -= head_of_stream(first);
    return counts;
  };
  return {.count = count_range, .grain = trials_per_stream * most_streams_side_by_side};
}

}  // namespace monty
