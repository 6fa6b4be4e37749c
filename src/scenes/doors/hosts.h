// One host in a list of hosts: his name, his habit, and a bar.
#pragma once

#include "draw/canvas.h"
#include "experiments/doors/rules.h"

namespace monty {

/// A long `figure` goes inside the bar if that is empty. `mark`, if there is one, singles him out.
void draw_host_row(Canvas& canvas, Rect area, const doors::Rules& rules, double share, std::string_view figure,
                   Colour colour, std::string_view mark);

}  // namespace monty
