// From a saved figure back to its recipe.
#pragma once

#include <filesystem>
#include <string_view>
#include <utility>

#include "core/error.h"
#include "core/messages.h"
#include "formats/recipe.h"

namespace monty {

/// A figure whose program ran when it was saved, and has what this Monty takes for a mistake. The editor can still open
/// it.
class RefusedProgram : public InputError {
 public:
  RefusedProgram(const std::string& message, Recipe stored) : InputError(message), recipe(std::move(stored)) {}

  Recipe recipe;  ///< With no run
};

/// Whether the recipe's program has a mistake on one of its lines, whatever values its parameters are given.
bool has_faulty_program(Recipe recipe);

/// Whether these are the bytes of a figure, and not of just any picture. Throws `InputError` for a damaged PNG.
bool has_recipe(std::string_view bytes);

/// Throws `InputError` that names the file, also when it has no recipe. A run whose first checkpoints are not those of
/// its settings, as when they were edited by hand, comes back as yet to be made, and `origin.is_stale`.
Recipe read_figure(std::string_view bytes, std::string_view file);
Recipe read_figure(const std::filesystem::path& path);
/// The same checks for a recipe that came some other way, such as in a link.
Recipe reopened(Recipe recipe, std::string_view source);

/// What to tell someone who reopens a figure whose `own_pictures` is set.
inline constexpr std::string_view own_pictures_notice =
    translatable("this figure was made with its author's own pictures; the built-in ones stand in for them");
/// And one that is stale.
inline constexpr std::string_view stale_notice =
    translatable("this figure's counts were not those of its settings, so its trials are run again");

}  // namespace monty
