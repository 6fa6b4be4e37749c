// Imagined trials as dots, which sort themselves into piles.
#pragma once

#include "draw/canvas.h"
#include "experiment/program/breakdown.h"

namespace monty::program {

enum class Sorting { together, by_first_draw, by_outcome, faded };

/// How many trials a dot stands for.
std::uint64_t trials_to_a_dot(const Breakdown& breakdown);

/// Whether the trials that count are so few that their dots grow when the others fade.
bool enlarges_dots(const Breakdown& breakdown);

/// The dots, `progress` of the way from one sorting to another.
void draw_piles(Canvas& canvas, Rect area, const Breakdown& breakdown, Sorting from, Sorting to, double progress);

}  // namespace monty::program
