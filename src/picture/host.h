// What each host supplies, in src/hosts/HOST/picture/. Each function throws `Damaged` or `Unusable`.
#pragma once

#include <string_view>

#include "picture/decoders.h"

namespace monty {

/// The first frame or page, upright. Each calls `check_size` before it spends memory.
Picture decode_webp(std::string_view bytes);
Picture decode_tiff(std::string_view bytes);

struct SvgSize {
  double width = 0;  ///< In CSS pixels, 96 to the inch
  double height = 0;
  std::string_view warning;  ///< Empty, or why it may be drawn wrongly: a `translatable` message about `{file}`
};

/// The size that a user's SVG asks for, or else that of its view box, or else that of what it draws.
SvgSize measure_svg(std::string_view svg);
/// All of a user's SVG that has been measured, stretched to exactly this size. Nothing outside it is read.
Image draw_svg(std::string_view svg, int width, int height);

}  // namespace monty
