// A run is its recipe: this is all it takes to get back every number and every dot of a figure.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/history.h"
#include "core/settings.h"
#include "formats/class_table.h"

namespace monty {

struct Recipe {
  std::string scene;
  Settings settings;  ///< Under the names of their options. Never a path
  /// How far the run has come, so that reopening never reruns. Nothing for a run that is yet to be made.
  std::optional<History> history;
  std::vector<ClassRow> class_rows;  ///< For a scene that shows a class's table
  bool own_pictures = false;         ///< The figure showed a user's pictures, which a recipe does not carry
  /// The keys of the columns of `class_rows`, where the rules count other events than the default ones do. The settings
  /// decide them, so they are not compared.
  std::vector<std::string> class_columns;

  /// What was learnt on reading it from a figure. It is not stored, and not compared.
  struct Origin {
    std::string file;       ///< To blame, if no scene can be made of it
    bool is_stale = false;  ///< Its counts were not those of its settings, and have been dropped
  };
  Origin origin;

  bool operator==(const Recipe& other) const;
};

/// The name of the PNG text chunk, and the id of the SVG element, that holds a recipe.
inline constexpr std::string_view recipe_key = "monty-recipe";

/// One line of JSON in plain ASCII, without `<`, `>` or `&`.
std::string recipe_text(const Recipe& recipe);
/// Throws `InputError` for a recipe that is damaged, or from a newer Monty.
Recipe parse_recipe(std::string_view text);

std::string svg_recipe_element(const Recipe& recipe);
std::optional<std::string> svg_recipe_text(std::string_view svg);

}  // namespace monty
