// The builder's own drawings: a coloured ball, an urn of them, and a spinner.
#pragma once

#include <vector>

#include "draw/canvas.h"

namespace monty::builder {

/// With its colour's initial, where that can be read.
void draw_ball(Canvas& canvas, Point centre, double radius, int colour);

/// Of each colour, `taken` of the `balls` are out for the moment, and leave gaps.
void draw_urn(Canvas& canvas, Rect area, const std::vector<int>& balls, std::vector<int> taken);

/// The share of a turn, clockwise from the top, at which each sector starts, and then 1.
std::vector<double> sector_edges(const std::vector<int>& sectors);
Point on_dial(Rect dial, double turns, double radii);
void draw_spinner(Canvas& canvas, Rect dial, const std::vector<int>& sectors, double needle_turns);

}  // namespace monty::builder
