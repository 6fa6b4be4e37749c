// How Python is coloured, in the editor and on the stage.
#pragma once

#include <string_view>

#include "draw/theme.h"
#include "python/syntax/tokens.h"

namespace monty {

enum class Ink { plain, keyword, builtin, number, string, comment, wrong };

Ink ink_of(const python::Token& token, std::string_view source);
Colour colour_of(Ink ink, const Theme& theme);

}  // namespace monty
