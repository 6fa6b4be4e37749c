// The circle in its square, and the dots that fall on it.
#pragma once

#include "activities/simulate/dot_field.h"
#include "topics/pi/model/dots.h"

namespace monty {

/// Grouped as inside the circle or outside it.
DotField circle_dots(pi::Method method, Seed seed);

/// The square, and `share` of the circle anticlockwise from the bottom, with the turtle that is drawing it.
void draw_target(Canvas& canvas, Rect square, double share);

}  // namespace monty
