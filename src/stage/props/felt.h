// The felt table on which dice, cards and coins land.
#pragma once

#include "draw/canvas.h"

namespace monty {

/// Returns the room on the felt.
Rect draw_felt(Canvas& canvas, Rect area);

/// Words that lie on the felt.
Colour felt_ink(const Theme& theme);

}  // namespace monty
