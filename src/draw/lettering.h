// A line of type as a document needs it: which glyphs stand for which letters, and the shape of each glyph.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "draw/font.h"

namespace monty {

/// Stands for a face where the host sets the letters. The glyph's index is then the number of the run.
inline constexpr int host_face = -1;

/// Letters and glyphs that cannot be parted: most often one of each, but also a ligature, or a letter with its marks.
struct Cluster {
  std::u32string letters;  ///< In the order in which they are read
  std::vector<Glyph> glyphs;
  double left = 0;  ///< In ems, as is the width
  double width = 0;
  bool is_right_to_left = false;
};

/// From left to right, placed as by `lay_out`.
std::vector<Cluster> clusters_of(std::string_view text, Weight weight);

struct PenMove {
  enum class Kind { jump, line, curve };

  Kind kind = Kind::jump;
  Point to;
  std::array<Point, 2> controls;  ///< Of a curve, which is cubic
};

/// In ems from the start of the baseline, with y downwards.
struct GlyphShape {
  std::vector<PenMove> outline;
  double advance = 0;
};

/// Nothing for a run that the host sets, which only `draw_glyph` can give.
std::optional<GlyphShape> shape_of(const Glyph& glyph);

/// The cubic that is the same curve as a quadratic.
inline PenMove quadratic(Point from, Point control, Point to) {
  return {PenMove::Kind::curve, to, {between(from, control, 2.0 / 3), between(to, control, 2.0 / 3)}};
}

}  // namespace monty
