// Counting trials, and replaying one.
#include <algorithm>
#include <unordered_map>
#include <utility>

#include "core/text.h"
#include "python/runtime/machine.h"

// The static analyzer does not follow the braces of `new State{…}`, and so takes its members for unset.
// NOLINTBEGIN(clang-analyzer-core.UndefinedBinaryOperatorResult,clang-analyzer-core.uninitialized.Branch)
namespace monty::python {

void Streams::refill(std::uint64_t index) {
  block_ = index;
  words_ = philox(seed_, Purpose::python_trial, index);
}

struct Sampler::State {
  /// The commonest outcomes are counted in an array, and passed on at the end of a slice.
  static constexpr std::int64_t least_small = -256;
  static constexpr std::size_t smalls = 1024;

  Experiment experiment;
  Streams streams;
  std::uint64_t next, last;
  Machine machine{experiment.program(), Machine::Mode::sampling};
  bool under_way = false;
  Frequencies frequencies;
  std::array<std::uint64_t, smalls> wholes{};
  std::array<std::uint64_t, 3> falses_trues_nones{};
  std::unordered_map<std::string, std::pair<Datum, std::uint64_t>> others;
  std::string key;

  /// Tells apart the strings, and the tuples of strings and numbers. False for the rest.
  bool add_to_key(const Value& value, bool inside) {
    key += static_cast<char>(value.kind);
    const std::int64_t word = value.is_object() ? value->size : value.bits;
    key.append(reinterpret_cast<const char*>(&word), sizeof word);
    if (value.kind == Kind::string) key += value->text();
    if (value.kind != Kind::tuple || inside) return value.kind <= Kind::string;
    return std::ranges::all_of(value->all(), [&](const Value& item) { return add_to_key(item, true); });
  }

  void count(const Value& result, std::int64_t& ticks) {
    if (result.kind == Kind::boolean) {
      ++falses_trues_nones[static_cast<std::size_t>(result.bits)];
    } else if (result.kind == Kind::whole &&
               static_cast<std::uint64_t>(result.bits) - static_cast<std::uint64_t>(least_small) < smalls) {
      ++wholes[static_cast<std::size_t>(result.bits - least_small)];
    } else if (result.kind == Kind::none) {
      ++falses_trues_nones[2];
    } else {
      count_other(result);
      ticks -= 4 * ticks_per_step + (result.is_object() ? result->size : 0);
    }
  }

  void count_other(const Value& result) {
    key.clear();
    const bool keyed = result.is_object() && add_to_key(result, false);
    if (const auto found = keyed ? others.find(key) : others.end(); found != others.end()) {
      ++found->second.second;
      return;
    }
    Datum outcome = machine.outcome();
    frequencies.add(outcome);
    if (keyed && others.size() < 10'000) others.emplace(key, std::pair(std::move(outcome), 0));
  }

  void pass_on() {
    const auto pass = [&](std::uint64_t& times, const Datum& outcome) {
      frequencies.add(outcome, std::exchange(times, 0));
    };
    pass(falses_trues_nones[0], Datum::of_bool(false));
    pass(falses_trues_nones[1], Datum::of_bool(true));
    pass(falses_trues_nones[2], {});
    for (std::size_t at = 0; at < smalls; ++at) {
      if (wholes[at] != 0) pass(wholes[at], Datum::of_whole(static_cast<std::int64_t>(at) + least_small));
    }
    for (auto& other : others) pass(other.second.second, other.second.first);
  }

  void play(std::int64_t ticks) {
    for (; next < last && ticks > 0; ++next) {
      if (!under_way) {
        machine.context.chance.state = streams.start_of(next);
        machine.start();
      }
      under_way = machine.run(ticks) == Machine::Stop::paused;
      if (under_way) return;
      count(machine.result, ticks);
    }
  }
};

Sampler::Sampler(const Experiment& experiment, Seed seed, std::uint64_t first, std::uint64_t last)
    : state_(new State{experiment, Streams(seed), first, last}) {}
Sampler::Sampler(Sampler&&) noexcept = default;
Sampler& Sampler::operator=(Sampler&&) noexcept = default;
Sampler::~Sampler() = default;

bool Sampler::advance(std::uint64_t work) {
  try {
    state_->play(ticks_in(work));
  } catch (const Fault& fault) {
    state_->under_way = false;
    state_->pass_on();
    throw ProgramError(problem_of(state_->experiment.program().source, fault), state_->next);
  }
  state_->pass_on();
  return state_->next >= state_->last;
}

const Frequencies& Sampler::frequencies() const { return state_->frequencies; }

Frequencies count(const Experiment& experiment, Seed seed, std::uint64_t first, std::uint64_t last) {
  Sampler sampler(experiment, seed, first, last);
  while (!sampler.advance()) {
  }
  return sampler.frequencies();
}

Recorder::Recorder(const Program& program) : machine(program, Machine::Mode::noting), program_(program) {
  machine.start();
}

void Recorder::follow(std::vector<std::uint32_t> picks, bool stops_early) {
  stops_early_ = stops_early;
  script_.picks = std::move(picks);
  machine.follow(script_);
}

void Recorder::close_draw(std::int64_t& ticks) {
  if (!std::exchange(open_, false)) return;
  Draw& draw = replay.draws.back();
  draw.value = machine.drawn;
  // Thousands of copies of a long list would fill the memory.
  if (items_kept_ < 1'000'000) draw.variables = machine.variables(items_kept_ < 200'000 ? 1000 : 10);
  std::size_t items = 20;
  for (const Variable& variable : draw.variables) items += 2 + variable.value.items.size();
  items_kept_ += items;
  ticks -= static_cast<std::int64_t>(items) * 2 * ticks_per_step;
}

bool Recorder::advance(std::int64_t& ticks) {
  while (!over_ && ticks > 0) {
    try {
      const Machine::Stop stop = machine.run(ticks);
      if (stop == Machine::Stop::paused) return false;
      close_draw(ticks);
      if (stop == Machine::Stop::ended) replay.outcome = machine.outcome();
      over_ = stop == Machine::Stop::ended || (stops_early_ && script_.odds.size() >= script_.picks.size());
      if (over_) break;
      open_ = ++replay.draws_made <= Replay::most_draws;
      if (open_) replay.draws.push_back(machine.next_draw());
      machine.drawn = {Datum::Type::other};
      machine.allow_draw();
    } catch (const Fault& fault) {
      replay.problem = problem_of(program_.source, fault);
      if (open_ && machine.drawn.type == Datum::Type::other) {  // The draw itself failed
        replay.draws.pop_back();
        --replay.draws_made;
        open_ = false;
      }
      close_draw(ticks);
      over_ = true;
    }
  }
  if (over_) replay.variables = machine.variables(1000);
  return over_;
}

struct Replayer::State {
  Experiment experiment;
  Recorder recorder{experiment.program()};
};

Replayer::Replayer(const Experiment& experiment, Seed seed, std::uint64_t trial) : state_(new State{experiment}) {
  state_->recorder.machine.context.chance.state = Streams(seed).start_of(trial);
}
Replayer::Replayer(Replayer&&) noexcept = default;
Replayer& Replayer::operator=(Replayer&&) noexcept = default;
Replayer::~Replayer() = default;

bool Replayer::advance(std::uint64_t work) {
  std::int64_t ticks = ticks_in(work);
  return state_->recorder.advance(ticks);
}

const Replay& Replayer::replay() const { return state_->recorder.replay; }

Replay replay(const Experiment& experiment, Seed seed, std::uint64_t trial) {
  Replayer replayer(experiment, seed, trial);
  replayer.advance();
  return replayer.replay();
}

std::string Draw::text() const {
  if (direct) return fmt::format("{} = {}", name, value.repr());
  return name.empty() ? tr("{draw} gave {value}", source, value.repr())
                      : tr("{draw} gave {value} for {variable}", source, value.repr(), name);
}

std::string Replay::draws_text() const {
  std::vector<std::string> pieces;
  for (std::size_t at = 0; at < draws.size() && at < 12; ++at) pieces.push_back(draws[at].text());
  std::string first = join(pieces, ", ");
  if (draws_made <= pieces.size()) return first;
  return trn("{draws}, and {count} more", "{draws}, and {count} more", draws_made - pieces.size(), first);
}

}  // namespace monty::python
// NOLINTEND(clang-analyzer-core.UndefinedBinaryOperatorResult,clang-analyzer-core.uninitialized.Branch)
