// A user's drawing in SVG. The host draws it, and we choose at what size.
#pragma once

#include <string_view>

namespace monty {

/// Whether the first tag is <svg>.
bool is_svg(std::string_view bytes);

}  // namespace monty
