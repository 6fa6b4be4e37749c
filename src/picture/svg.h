// Drawings in SVG. SDL2_image draws them, once we have settled their size and taken out what it would get wrong.
#pragma once

#include <string_view>

#include "picture/image.h"

namespace monty {

/// Whether the first tag is <svg>.
bool is_svg(std::string_view bytes);

/// The whole drawing, stretched to exactly this size.
Image draw_svg(std::string_view svg, int width, int height);

}  // namespace monty
