// The small parts that scenes are made of. Each stays inside the rectangle it is given, whatever the text.
#pragma once

#include <string>
#include <vector>

#include "draw/canvas.h"

namespace monty {

/// The least width and height of what a finger is to press.
inline constexpr double fingertip = 44;

/// An upright phone, or a window as narrow: things go one above another.
inline bool is_narrow(const Canvas& canvas) { return canvas.bounds().width < 580; }
/// A phone on its side.
inline bool is_low(const Canvas& canvas) { return canvas.bounds().height < 390; }
/// Either: there is room for less, and every target must suit a finger.
inline bool is_compact(const Canvas& canvas) { return is_narrow(canvas) || is_low(canvas); }

/// One line, centred in the height. It shrinks to fit, and as a last resort ends in "…". Returns its width.
double label(Canvas& canvas, std::string_view text, Rect area, TextStyle style);

/// Broken into lines of even length, centred in the height, and shrunk to fit.
void paragraph(Canvas& canvas, std::string_view text, Rect area, TextStyle style);

/// A label on a coloured pill as wide as it needs, centred in `area`.
void tag(Canvas& canvas, std::string_view text, Rect area, Colour colour);

/// The same in ink on a pale pill, for quiet words on a busy ground.
void plate(Canvas& canvas, std::string_view text, Rect area);

/// A rounded panel, tinted and outlined in `colour`. A lit one has a strong outline.
void card(Canvas& canvas, Rect area, Colour colour, bool is_lit = false);

/// A track, filled from the left to `share`.
void bar(Canvas& canvas, Rect area, double share, Colour colour);

struct Button {
  std::string text;
  std::string move;
  Colour colour;
  bool filled = true;
  std::string name;  ///< For a screen reader, where the text is not enough
};

void button(Canvas& canvas, const Button& look, Rect face);

/// Side by side, centred in `area`.
void buttons(Canvas& canvas, const std::vector<Button>& row, Rect area);

/// − and + at the ends of `area`, which make the two moves. `what` names them for a screen reader. Returns the room
/// between them.
Rect stepper(Canvas& canvas, Rect area, std::string_view what, const std::string& fewer, const std::string& more,
             Colour colour);

/// Places of this width in `row`, each as near beneath its anchor as the others and the row's ends allow.
std::vector<Rect> beneath(const std::vector<double>& anchors, double width, Rect row);

/// The canvas's tooltip, if it has one: a few lines beside their anchor, kept on the canvas.
void draw_tooltip(Canvas& canvas);

}  // namespace monty
