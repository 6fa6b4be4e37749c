// From a saved figure back to its recipe, and from a recipe to the command that draws it.
#pragma once

#include <filesystem>

#include "formats/recipe.h"
#include "scenes/pictures.h"

namespace monty {

/// Whether these are the bytes of a figure, and not of just any picture. Throws `InputError` for a damaged PNG.
bool has_recipe(std::string_view bytes);

/// Throws `InputError` that names the file, also when it has no recipe.
Recipe read_figure(const std::filesystem::path& path);

/// What to tell someone who reopens a figure whose `own_pictures` is set.
inline constexpr std::string_view own_pictures_notice =
    "this figure was made with its author's own pictures; the built-in ones stand in for them";

/// The recipe with `changes` laid over it. A change that would alter the counts drops the stored run.
Recipe overridden(Recipe recipe, const Settings& changes);

/// A line for the shell that draws the same figure. A class's tallies are read from class.csv.
std::string as_command(const Recipe& recipe, std::string_view ending = ".png", const Pictures& pictures = {});

}  // namespace monty
