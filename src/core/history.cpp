#include "core/history.h"

#include <algorithm>

namespace monty {

void Checkpoint::add(std::uint64_t more_trials, const Counts& more) {
  trials += more_trials;
  counts += more;
}

void catch_up_with(const History& history, History& copy) {
  // Only the last checkpoint ever changes.
  if (!copy.empty()) copy.pop_back();
  copy.insert(copy.end(), history.begin() + std::ssize(copy), history.end());
}

std::uint64_t next_checkpoint(std::uint64_t trials) {
  if (trials < 100) return trials + 1;
  std::uint64_t unit = 1;
  while (trials / unit >= 1000) unit *= 10;
  const std::uint64_t leading = trials / unit;
  const std::uint64_t step = unit * (leading < 200 ? 5 : leading < 500 ? 10 : 20);
  return (trials / step + 1) * step;
}

bool starts_alike(const History& history, const Job& job) {
  constexpr std::uint64_t recounted_singly = 100;
  Checkpoint recounted;
  const auto agrees = [&](const Checkpoint& stored) {
    recounted.add(stored.trials - recounted.trials, job.count(recounted.trials, stored.trials));
    return recounted == stored;
  };
  const auto singles_end = std::ranges::upper_bound(history, recounted_singly, {}, &Checkpoint::trials);
  const auto grain_end = std::ranges::upper_bound(history, job.grain, {}, &Checkpoint::trials);
  return std::all_of(history.begin(), singles_end, agrees) && (grain_end <= singles_end || agrees(*(grain_end - 1)));
}

}  // namespace monty
