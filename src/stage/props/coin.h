// A coin that is tossed for heads or tails.
#pragma once

#include "draw/canvas.h"

namespace monty::staged {

/// Where it lies in its place.
inline Rect tossed_coin_in(Rect place) { return place.inset(place.width * 0.09); }

/// `face` is 'H' or 'T'. It is tossed when `landed` is 0, and lies still at 1.
void draw_tossed_coin(Canvas& canvas, Rect place, char face, double landed = 1);

}  // namespace monty::staged
