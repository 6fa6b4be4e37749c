#include "experiment/batches.h"

#include <memory>
#include <mutex>
#include <utility>

namespace monty {
namespace {

class Batches {
 public:
  Batches(std::uint64_t trials_per_stream, std::function<Counts(StreamBatch)> count)
      : per_stream_(trials_per_stream), count_(std::move(count)) {}

  Counts between(std::uint64_t first, std::uint64_t last) {
    const Counts before = head_of_stream(first);
    Counts counts = count_({first / per_stream_, last / per_stream_ - first / per_stream_, per_stream_});
    counts += head_of_stream(last);
    counts -= before;
    return counts;
  }

 private:
  /// The counts from the start of its stream up to `end`. One costs as much as a vector full of streams, and a range
  /// mostly starts where the last one ended, so the latest is kept.
  Counts head_of_stream(std::uint64_t end) {
    if (end % per_stream_ == 0) return {};
    if (const std::lock_guard lock(mutex_); latest_.trials == end) return latest_.counts;
    Counts head = count_({end / per_stream_, 1, end % per_stream_});
    const std::lock_guard lock(mutex_);
    latest_ = {end, head};
    return head;
  }

  std::uint64_t per_stream_;
  std::function<Counts(StreamBatch)> count_;
  std::mutex mutex_;
  Checkpoint latest_;
};

}  // namespace

Job job_in_batches(std::uint64_t trials_per_stream, std::function<Counts(StreamBatch)> count) {
  constexpr std::uint64_t most_streams_side_by_side = 16;
  const auto batches = std::make_shared<Batches>(trials_per_stream, std::move(count));
  return {.count = [batches](std::uint64_t first, std::uint64_t last) { return batches->between(first, last); },
          .grain = trials_per_stream * most_streams_side_by_side};
}

}  // namespace monty
