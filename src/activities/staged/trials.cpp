#include "activities/staged/trials.h"

#include <algorithm>

namespace monty::staged {

const Trial& Trials::at(std::uint64_t index) const {
  auto found = singles_.find(index);
  if (found == singles_.end()) found = singles_.emplace(index, play(index)).first;
  return found->second;
}

std::span<const Trial> Trials::first(std::size_t count, bool waits) const {
  // A few milliseconds' worth. Starting a trial costs as much as three draws.
  constexpr std::size_t draws_in_a_frame = 1500;
  for (std::size_t spent = 0; first_.size() < count && (waits || spent < draws_in_a_frame);)
    spent += 3 + first_.emplace_back(play(first_.size())).draws.size();
  is_behind_ = first_.size() < count;
  return std::span<const Trial>(first_).first(std::min(count, first_.size()));
}

void Trials::tidy() {
  constexpr std::size_t most_kept = 400;
  // A run moves on, so the earliest are the least likely to be wanted again.
  while (singles_.size() > most_kept) singles_.erase(singles_.begin());
  is_behind_ = false;
}

Trial Trials::play(std::uint64_t index) const {
  const python::Replay replay = python::replay(program_, seed_, index);
  Trial trial{.index = index, .draws_made = replay.draws_made, .outcome = replay.outcome};
  trial.draws.reserve(replay.draws.size());
  for (const python::Draw& draw : replay.draws) trial.draws.push_back(draw.value);
  return trial;
}

}  // namespace monty::staged
