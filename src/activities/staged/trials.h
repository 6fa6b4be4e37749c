// The trials of a seed, played again and kept, so that a stage can draw what each of them drew.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "python/python.h"

namespace monty::staged {

struct Trial {
  std::uint64_t index = 0;           ///< From 0
  std::vector<python::Datum> draws;  ///< The value of each `python::Draw`, up to `python::Replay::most_draws`
  std::uint64_t draws_made = 0;      ///< More than those only in a very long game
  python::Datum outcome;

  int size() const { return static_cast<int>(draws.size()); }
  /// A draw that is a whole number. True is 1.
  int number(int draw) const { return static_cast<int>(draws.at(draw).whole); }
  /// A draw that is a string.
  const std::string& word(int draw) const { return draws.at(draw).string; }
  bool counts() const { return outcome.type != python::Datum::Type::none; }
};

/// What it returns lasts until the frame is drawn.
class Trials {
 public:
  Trials(python::Experiment program, Seed seed) : program_(std::move(program)), seed_(seed) {}

  /// Any one, at once, whether it is counted yet or not.
  const Trial& at(std::uint64_t index) const;
  /// Trials 0 to `count` − 1, or unless it `waits` as many of them as a part of a frame allows. Asking for more ends
  /// the life of the span before.
  std::span<const Trial> first(std::size_t count, bool waits) const;

  /// Whether the last call of `first` came back short.
  bool is_behind() const { return is_behind_; }
  /// Between frames, lets go of single trials if many are kept.
  void tidy();

 private:
  Trial play(std::uint64_t index) const;

  python::Experiment program_;
  Seed seed_;
  mutable std::vector<Trial> first_;
  mutable std::map<std::uint64_t, Trial> singles_;
  mutable bool is_behind_ = false;
};

}  // namespace monty::staged
