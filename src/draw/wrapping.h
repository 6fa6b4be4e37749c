// Breaking text into lines, for the stage, the printed page and the window's controls alike.
#pragma once

#include <functional>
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

/// Text that is set against the start of its lines goes to the right, if it runs from there.
Align align_of(std::string_view text, Align align);

}  // namespace monty
