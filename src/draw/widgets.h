// The small parts that scenes are made of. Each stays inside the rectangle it is given, whatever the text.
#pragma once

#include <string>
#include <vector>

#include "draw/canvas.h"

namespace monty {

/// One line, centred in the height. It shrinks to fit, and as a last resort ends in "…". Returns its width.
double label(Canvas& canvas, std::string_view text, Rect area, TextStyle style);

/// Broken into lines of even length, centred in the height, and shrunk to fit.
void paragraph(Canvas& canvas, std::string_view text, Rect area, TextStyle style);

/// A label on a coloured pill as wide as it needs, centred in `area`.
void tag(Canvas& canvas, std::string_view text, Rect area, Colour colour);

/// A track, filled from the left to `share`.
void bar(Canvas& canvas, Rect area, double share, Colour colour);

struct Button {
  std::string text;
  std::string move;
  Colour colour;
  bool filled = true;
};

/// Side by side, centred in `area`.
void buttons(Canvas& canvas, const std::vector<Button>& row, Rect area);

/// The canvas's tooltip, if it has one: a few lines beside their anchor, kept on the canvas.
void draw_tooltip(Canvas& canvas);

}  // namespace monty
