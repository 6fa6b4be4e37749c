// A class's results on one scale, against the line on which 50:50 would put them.
#pragma once

#include <array>
#include <optional>
#include <span>

#include "core/fraction.h"
#include "draw/canvas.h"
#include "formats/tallies.h"

namespace monty {

/// A row for each group and one for the total. `exact` is for switching and for staying, once they are revealed.
void draw_class_chart(Canvas& canvas, Rect area, std::span<const Group> groups, const Group& total,
                      const std::optional<std::array<Fraction, 2>>& exact);

/// What the pairs need on the board while they play.
void draw_instructions(Canvas& canvas, Rect area);

}  // namespace monty
