// `monty`, `monty open` and `monty render`: from a scene's name or a saved figure to the window or a file.
#pragma once

#include <filesystem>

#include "formats/recipe.h"
#include "scenes/pictures.h"

namespace monty::cli {

/// Makes the recipe's run if that is yet to be made, and writes the figure. Throws `Stop` on Ctrl-C, leaving no file.
void write_figure(Recipe recipe, const Pictures& pictures, const std::filesystem::path& path, bool for_excel);

}  // namespace monty::cli
