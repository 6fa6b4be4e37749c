// Breaking text into lines, for the stage, the printed page and the window's controls alike.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "draw/canvas.h"

namespace monty {

using TextWidth = std::function<double(std::string_view text)>;

/// What becomes of a word that is wider than a line. One that is kept whole has a line to itself, to be shrunk.
enum class LongWords { kept, split };

/// Lines end at line ends, at spaces, and between the letters of scripts that have no spaces, where Unicode allows it.
/// Each runs the way that its paragraph does.
std::vector<std::string> wrap(std::string_view text, double width, const TextWidth& width_of, LongWords long_words);

/// Text shrinks in steps, so that a label whose width wavers does not, and glyphs are reused.
inline constexpr double text_size_step = 0.5;

/// Wrapped as the canvas measures it, with long words kept whole.
std::vector<std::string> lines_of(const Canvas& canvas, std::string_view text, double width, const TextStyle& style);

/// How a paragraph is set and shrunk. The defaults are the stage's.
struct Fitting {
  double line_spacing = 1.25;
  double least_size = 8;
  double (*smaller)(double size) = [](double size) { return size - text_size_step; };
  decltype(&lines_of) break_lines = lines_of;
  std::optional<double> whole_words_above;  ///< Down to this size, it also shrinks for a word wider than a line
};

struct FittedText {
  std::vector<std::string> lines;
  double size = 0;
};

/// At the largest size, up to the style's, at which its lines fit in `area`. Text that is too long even at the least
/// size ends in an ellipsis.
FittedText fit_paragraph(const Canvas& canvas, std::string_view text, Rect area, TextStyle style,
                         const Fitting& fitting);

/// Text that is set against the start of its lines goes to the right, if it runs from there.
Align align_of(std::string_view text, Align align);

}  // namespace monty
