// The way in to SDL's two readers that we use. Neither needs SDL to be started, nor a display.
#pragma once

#include <string_view>

#include "picture/image.h"

namespace monty {

/// Draws an SVG at the size it declares, or to fit a square of `side` pixels if that is given.
Image draw_with_sdl(std::string_view svg, int side = 0);

/// Reads a BMP. Unlike stb_image, SDL knows the run-length kinds.
Image read_bmp_with_sdl(std::string_view bytes);

}  // namespace monty
