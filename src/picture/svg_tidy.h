// Rewrites an SVG in the plain subset that SDL2_image draws correctly, and notes what had to be left out.
#pragma once

#include <set>
#include <string>
#include <string_view>

#include "picture/xml.h"

namespace monty {

struct TidySvg {
  XmlTag root;                     ///< Views into the source
  std::string body;                ///< Everything drawn, as one group
  std::set<std::string> left_out;  ///< Features, by the names an author knows
};

/// Throws `Damaged` if the tags do not pair up, as in a truncated file.
TidySvg tidy_svg(std::string_view source);

}  // namespace monty
