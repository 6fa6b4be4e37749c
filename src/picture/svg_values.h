// The values of SVG attributes, respelt. SDL2_image misreads many ordinary ones, and runs off the end of broken ones.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "picture/image.h"

namespace monty {

/// Removes and returns the next number of a list. Nothing if something else comes first.
std::optional<double> take_number(std::string_view& text);

/// A CSS colour: a name, `#` and 3, 4, 6 or 8 digits, `rgb()` or `hsl()`.
std::optional<Colour> parse_colour(std::string_view text);

/// Path data with spaces between all its numbers, up to the first mistake.
std::string plain_path(std::string_view data);

/// The steps of a transform, up to the first mistake.
std::string plain_transform(std::string_view steps);

}  // namespace monty
