// What the window starts on.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/session/lessons/opened_lesson.h"
#include "formats/recipe.h"
#include "lab/catalogue.h"
#include "topics/doors/view/set/pictures.h"

namespace monty {

struct Opening {
  /// With no seed, the window draws one and goes on drawing a new one at each Reset.
  Recipe recipe{.scene = std::string(first_scene().name)};
  /// A saved figure opens as it was, answers and all. A bare scene opens with its answers hidden.
  bool is_figure = false;
  bool shows_answers = false;
  /// Whether to go back to where the last window stood, if it was cut off. Its votes come back in any case.
  bool may_resume = false;
  std::filesystem::path watched_file;  ///< The source of the recipe's experiment, to be read again when it changes
  Pictures pictures;
  /// A picture of doors in which none could be found, for the user to mark them in.
  std::optional<Picture> unmarked_doors;
  std::vector<std::string> notices;
  std::optional<OpenedLesson> lesson;
  std::string link;  ///< To follow once the window is open
};

}  // namespace monty
