#include "experiment/program/counter.h"

#include <algorithm>
#include <mutex>

namespace monty::program {

void Counter::advance(std::uint64_t goal, std::uint64_t work) {
  // Late in a run the checkpoints are far apart, and there should be something new to show between them.
  constexpr std::uint64_t longest_stride = 1 << 17;
  if (goal <= trials()) return;
  if (!sampler_ || samplers_end_ > goal) {
    samplers_end_ = std::min({goal, next_checkpoint(trials()), trials() + longest_stride});
    sampler_.emplace(program_, seed_, trials(), samplers_end_);
  }
  try {
    if (!sampler_->advance(work)) return;
  } catch (const python::ProgramError&) {
    take_sample();
    throw;
  }
  take_sample();
}

void Counter::take_sample() {
  const python::Sampler sampler = *std::exchange(sampler_, std::nullopt);
  frequencies_ += sampler.frequencies();
  if (trials() == 0 || next_checkpoint(trials() - 1) != trials() || regulars_.size() >= Digest::most_listed) return;
  const Digest digest = digest_of(frequencies_, regulars_);
  if (digest.mean) return;
  for (const auto& [outcome, count] : digest.listed) regulars_.insert(outcome);
}

Job digest_job(const python::Experiment& program, Seed seed) {
  const auto counter = std::make_shared<Counter>(program, seed);
  const auto before = std::make_shared<Counts>();
  const auto count = [counter, before](std::uint64_t /*first*/, std::uint64_t last) {
    while (counter->trials() < last) counter->advance(last, python::all_the_work);
    Counts change = counter->checkpoint().counts;
    change -= std::exchange(*before, change);
    return change;
  };
  return {.count = count, .in_order = true};
}

Job frequencies_job(const python::Experiment& program, Seed seed, python::Frequencies& total) {
  return {[program, seed, &total, mutex = std::make_shared<std::mutex>()](std::uint64_t first, std::uint64_t last) {
    const python::Frequencies more = python::count(program, seed, first, last);
    const std::lock_guard lock(*mutex);
    total += more;
    return Counts{};
  }};
}

}  // namespace monty::program
