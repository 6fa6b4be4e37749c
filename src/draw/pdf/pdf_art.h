// Our own drawings as PDF's shapes. This reads the plain SVG that assets/ is written in, and is never given a user's.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "draw/pdf/pdf_file.h"

namespace monty::pdf {

/// The operators that draw it, in its own units. Nothing if it has more than flat shapes, such as a gradient.
std::optional<std::string> art_operators(std::string_view svg, Inks& inks);

}  // namespace monty::pdf
