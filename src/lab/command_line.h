// From a recipe to the command that draws it.
#pragma once

#include <string>
#include <string_view>

#include "core/platform.h"
#include "formats/recipe.h"
#include "stage/view.h"

namespace monty {

/// A line for the shell that draws the same figure. A class's tallies are read from class.csv.
std::string as_command(const Recipe& recipe, std::string_view ending = ".png", const SharedArt& own_art = {});

/// In quotes, unless the shell would take it as it is.
std::string shell_word(std::string_view text, platform::Shell shell = platform::usual_shell());
/// A command made of such words, with whatever else its shell needs to pass them on unchanged.
std::string shell_line(const std::string& line, platform::Shell shell = platform::usual_shell());

}  // namespace monty
