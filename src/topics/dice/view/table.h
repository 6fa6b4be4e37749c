// The dice table: a cup that throws the dice across the felt, and a stack of chips for each sum.
#pragma once

#include "activities/staged/stage.h"

namespace monty::staged::dice {

struct Rules {
  int dice = 2;
  int sides = 6;

  int highest() const { return dice * sides; }
  /// How many different sums there are.
  int sums() const { return highest() - dice + 1; }
};

/// The progress of a roll at which the dice hit the felt, and at which they have all stopped.
inline constexpr double strike = 0.33;
inline constexpr double standstill = 0.74;

void draw_roll(Canvas& canvas, Rect felt, Rules rules, const Moment& moment);
void draw_chips(Canvas& canvas, Rect felt, Rules rules, const Moment& moment);

}  // namespace monty::staged::dice
