// Our own drawings, those of assets/. SDL2_image draws them, so they are the same on every host. Each has a view box
// that starts at 0 0 and is as large as the drawing.
#pragma once

#include <string>
#include <string_view>

#include "picture/picture.h"

namespace monty {

/// The drawing as one group, which keeps the styles of its root and can go into another SVG.
std::string as_group(std::string_view art);

/// The whole drawing, stretched to exactly this size.
Image draw_art(const Picture& art, int width, int height);

}  // namespace monty
