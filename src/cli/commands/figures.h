// `monty open` and `monty render`: from a scene's name or a saved figure to the window or a file.
#pragma once

#include <filesystem>
#include <string>

#include "formats/recipe.h"
#include "topics/doors/view/set/pictures.h"

namespace monty::cli {

/// On a scene, a figure, a program or a link, with the options laid over it. Throws `NoDisplay`.
void open_window(const std::string& source, const Settings& given, bool may_resume = false);

/// Makes the recipe's run if that is yet to be made, and writes the figure. Throws `Stop` on Ctrl-C, leaving no file.
void write_figure(Recipe recipe, const Pictures& pictures, const std::filesystem::path& path, bool for_excel);

}  // namespace monty::cli
