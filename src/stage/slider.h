// A number on the stage that can be dragged.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "draw/canvas.h"
#include "stage/moves.h"

namespace monty {

struct Slider {
  std::string name;   ///< "False alarms". It must not change with the value, or the page would lose the focus
  std::string value;  ///< "9%"
  double share = 0;   ///< Where the knob is, from 0 to 1
  Colour colour;
  std::string move;
  std::optional<Colour> ink;  ///< For its words, where it stands on a set
};

/// The name and the value over a track. On a phone `area` should be a fingertip high.
void draw_slider(Canvas& canvas, Rect area, const Slider& slider);

/// The knob alone, on a `track` that is drawn already. A pointer may take hold of it anywhere in `reach`.
void draw_knob(Canvas& canvas, Rect reach, Rect track, const Slider& slider);
/// The same for a knob that the scene draws itself. Says whether the pointer is on it.
bool offer_knob(Canvas& canvas, Rect reach, Rect track, Point knob, const std::string& move, const std::string& name);

/// A round handle on a chart or a set, with arrows both ways along the unit vector `along`.
void draw_drag_handle(Canvas& canvas, Point centre, Point along, bool is_hovered);

/// Where a move puts the knob of the slider whose move is `slider`, or nothing if it is not that one's. A press, which
/// may be all that a screen reader gives, moves it on by `stride`, and from the end back to the start.
std::optional<double> slid_to(const Move& move, std::string_view slider, double share, double stride = 0.1);

}  // namespace monty
