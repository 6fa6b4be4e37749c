// Choosing the few colours that one frame of a GIF may use.
#pragma once

#include <cstddef>
#include <vector>

#include "picture/image.h"

namespace monty {

struct ColourUse {
  Colour colour;
  int pixels = 0;
  int flat_pixels = 0;  ///< Those that are part of a fill, not of an edge
};

/// At most `size` colours. The flattest are kept exactly, since the eye notices when a fill or a line shifts. The rest
/// are the blends at edges, which share what is left by median cut.
std::vector<Colour> choose_palette(std::vector<ColourUse> uses, std::size_t size);

/// The index of the entry most like `colour`.
std::uint8_t nearest_entry(const std::vector<Colour>& palette, Colour colour);

}  // namespace monty
