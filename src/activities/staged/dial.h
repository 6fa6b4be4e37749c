// A slider on a set, which changes one of the experiment's parameters.
#pragma once

#include <span>
#include <string_view>

#include "activities/staged/stage.h"
#include "stage/moves.h"

namespace monty::staged {

struct Dial {
  std::string_view parameter;
  std::string_view name;
  double low = 0;
  double high = 1;
  double notch = 1;  ///< Less than 1 for a chance, which is shown in per cent
};

/// It needs a height of `fingertip`.
void draw_dial(Canvas& canvas, Rect area, const Dial& dial, const Setup& setup, Colour ink);
/// Carries out the move if it is that of one of these dials.
bool turn_dial(const Move& move, std::span<const Dial> dials, std::string_view experiment, const Setup& setup,
               Settings& settings);

}  // namespace monty::staged
