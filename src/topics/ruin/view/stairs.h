// Why the chance is what it is: the chances from each fortune make a staircase from one wall to the other.
#pragma once

#include "topics/ruin/view/walls.h"

namespace monty::staged::ruin {

/// Step 1 has only the two ends, step 2 builds the stairs between them, and step 3 reads off the gambler's.
void draw_stairs(Canvas& canvas, Rect area, Game game, const Step& step);

}  // namespace monty::staged::ruin
