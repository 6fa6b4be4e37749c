// The stage's type: Inter, and system fonts for the letters it lacks. HarfBuzz places the glyphs, as it does in the
// programs that draw our SVG, and stb_truetype draws them. For one thread only.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "draw/geometry.h"
#include "picture/image.h"

namespace monty {

enum class Weight { regular, bold };

/// The height of a capital, in ems.
inline constexpr double cap_height = 0.727;

/// One glyph of a font, or a whole run that the host sets.
struct Glyph {
  int face = 0;
  int index = 0;
  Point offset;  ///< From the start of the baseline, in ems
};

struct GlyphRun {
  std::vector<Glyph> glyphs;
  double width = 0;  ///< In ems
};

/// With `steady_digits` all digits are equally wide, so that a number does not jitter as it counts.
/// The result lasts until the next call.
const GlyphRun& lay_out(std::string_view text, Weight weight, bool steady_digits);

struct GlyphImage {
  Image image;  ///< White, with the glyph in its alpha
  int left = 0;
  int top = 0;
};

/// Draws a glyph whose em is `pixels` high, moved right by a fraction of a pixel.
GlyphImage draw_glyph(const Glyph& glyph, double pixels, double shift);

struct FontFile {
  std::string_view bytes;  ///< They last as long as the program
  int index = 0;
};

FontFile inter(Weight weight);

/// The characters of `text` that no font has, and that are therefore drawn as boxes. Each comes once.
std::u32string missing_letters(std::string_view text);
/// One line that names them, or nothing if there are none.
std::optional<std::string> missing_letters_warning(std::string_view text);

}  // namespace monty
