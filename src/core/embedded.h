// Art, shaders and fonts are compiled in, so Monty runs from anywhere with nothing beside it.
#pragma once

#include <string_view>

namespace monty {

/// The bytes of a file of `assets/` or `shaders/` ("goat.svg"), or of a font ("Inter-Regular").
std::string_view embedded(std::string_view name);

}  // namespace monty
