// The learner's sparring partners, all for three moves.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/random.h"

namespace monty::sparring {

/// Here 0 is rock, 1 paper and 2 scissors, and any other number counts modulo 3. That runs against the learner's ring,
/// so it cannot profit from breaking ties in the same order as a partner.
using Hand = int;
using Hands = std::vector<Hand>;

inline Hand wrapped(int hand) { return (hand % 3 + 3) % 3; }
inline int payoff(Hand own, Hand other) { return wrapped(own - other + 1) - 1; }
/// The hand of `count` throws ago, or rock before the match began.
inline Hand ago(const Hands& hands, int count) { return count <= std::ssize(hands) ? hands[hands.size() - count] : 0; }

/// The match so far, from a partner's side.
struct Seat {
  const Hands& own;
  const Hands& other;
  Stream& luck;

  int throws() const { return static_cast<int>(own.size()); }
  int last_payoff() const { return payoff(ago(own, 1), ago(other, 1)); }
  Hand any() const { return static_cast<Hand>(luck.below(3)); }
  bool chance(double share) const { return luck.unit() < share; }
  Seat swapped() const { return {other, own, luck}; }
};

/// Called once a throw. A fresh copy starts a fresh match.
using Strategy = std::function<Hand(const Seat&)>;

struct Partner {
  std::string name;
  Strategy strategy;
  bool held_out = false;  ///< Never played while the learner's constants were chosen
};

/// Those that follow a rule of their own.
std::vector<Partner> creatures_of_habit();
/// Those that try to predict the learner.
std::vector<Partner> predictors();

}  // namespace monty::sparring
