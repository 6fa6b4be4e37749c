// A prediction of how often switching wins, entered on a slider before the answer is shown.
#pragma once

#include <optional>

#include "core/fraction.h"
#include "draw/canvas.h"

namespace monty {

/// The slider, at so many percent. Its moves are `predict PERCENT` and `slide X,Y`.
void draw_prediction(Canvas& canvas, Rect area, std::optional<int> predicted);

/// "You predicted 50%, but it is 66.7%."
std::string judge_prediction(int predicted, const Fraction& answer);

}  // namespace monty
