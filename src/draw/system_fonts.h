// What each host supplies for the letters that Inter lacks. A host with font files names them, and measures no runs. A
// browser has no files to name, but sets a run of text itself.
#pragma once

#include <compare>
#include <optional>
#include <string>
#include <vector>

#include "draw/font.h"

namespace monty {

struct SystemFont {
  std::string path;
  int index = 0;
};

/// The few best, best first.
std::vector<SystemFont> system_fonts_with(char32_t character);

/// Text that runs one way, in the order in which it is read.
struct TextRun {
  std::string text;
  Weight weight = Weight::regular;
  bool is_right_to_left = false;

  auto operator<=>(const TextRun&) const = default;
};

/// In ems. Nothing if the host cannot draw it.
std::optional<double> measure_run(const TextRun& run);
/// A run that could be measured, as one glyph that starts at its left end. The rest is as for `draw_glyph`.
GlyphImage draw_run(const TextRun& run, double pixels, double shift);

}  // namespace monty
