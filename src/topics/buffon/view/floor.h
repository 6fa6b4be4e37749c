// The floorboards on which the needles fall, seen from above. In print there are only the lines between them.
#pragma once

#include "draw/canvas.h"

namespace monty::buffon {

/// Of shadows.
inline constexpr Colour soot = rgb(0x1d0f08);

/// The lines run across the stage.
struct Floor {
  /// With boards narrow enough that needles of this many board widths have room to scatter.
  Floor(Rect room, double length);

  /// The height of the line of this number, or of a place between two.
  double y_of(double line) const { return first_line + line * board_width; }

  Rect wall;
  Rect area;
  int rows;  ///< The boards on which the middle of a needle may lie, with both its ends on the floor
  double board_width;
  double needle_length;
  double first_line;  ///< At the top of the first of those boards
};

/// Needles that cross a line differ from the rest in lightness, and not only in hue.
struct Paint {
  Colour wood;
  Colour seam;
  Colour lit;
  Colour unlit;
};

Paint paint_for(const Theme& theme);

void draw_boards(Canvas& canvas, const Floor& floor);
/// The lines and the wall, which go over the boards and over any density.
void draw_joinery(Canvas& canvas, const Floor& floor);

}  // namespace monty::buffon
