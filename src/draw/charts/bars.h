// A histogram as a bar chart, with its axes.
#pragma once

#include "draw/charts/histogram.h"

namespace monty {

void draw_bars(Canvas& canvas, Rect area, const Histogram& histogram);

}  // namespace monty
