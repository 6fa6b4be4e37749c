// What can be said of one shape on its own: whether it might be a door, and how like one it looks.
#pragma once

#include <optional>

#include "picture/doors/outline.h"

namespace monty {

struct Candidate {
  Shape shape;
  Box box;
  Outline outline;
  Colour body;            ///< Its main colour
  bool outlined = false;  ///< By a line, and not just by the ground
  bool inked = false;     ///< And the line is darker than the door
  bool marked = false;    ///< It bears a numeral, a knob or a panel
  bool knobbed = false;   ///< It has a mark halfway up, on one side only
  bool blank = false;     ///< Unmarked and the colour of the ground, so perhaps only a gap between doors
  double likeness = 0;    ///< From 0 to 1
};

/// Upright sides and a flat foot, under any top from square to pointed.
bool stands_like_a_door(const Shape& shape);

std::optional<Candidate> examine(const Image& opaque, const Shape& rough, Colour ground);

}  // namespace monty
