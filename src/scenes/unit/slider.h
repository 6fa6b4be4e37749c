// A number on the stage that can be dragged.
#pragma once

#include <optional>
#include <string>

#include "draw/canvas.h"

namespace monty::unit {

struct Slider {
  std::string name;   ///< "False alarms"
  std::string value;  ///< "9%"
  double share = 0;   ///< Where the knob is, from 0 to 1
  Colour colour;
  std::string move;
};

/// The name and the value over a track. All of `area` takes the drag, so on a phone it should be a fingertip high.
void draw_slider(Canvas& canvas, Rect area, const Slider& slider);

void draw_knob(Canvas& canvas, Point centre, Colour colour, bool is_hovered);

/// Where a move puts the knob of the slider whose move is `slider`, or nothing if it is not that one's. A press, which
/// is all that a keyboard gives, moves it on by `stride`, and from the end back to the start.
std::optional<double> slid_to(std::string_view move, std::string_view slider, double share, double stride = 0.1);

}  // namespace monty::unit
