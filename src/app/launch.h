// Opens the window, and returns when it is closed.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/recipe.h"
#include "scenes/pictures.h"

namespace monty {

struct Opening {
  /// With no seed, the window draws one and goes on drawing a new one at each Reset.
  Recipe recipe{.scene = "doors-play"};
  /// A saved figure opens as it was, answers and all. A bare scene opens with its answers hidden.
  bool is_figure = false;
  Pictures pictures;
  /// A picture of doors in which none could be found, for the user to mark them in.
  std::optional<Picture> unmarked_doors;
  std::vector<std::string> notices;
};

/// There is no desktop to be reached, as opposed to a desktop without OpenGL.
struct NoDisplay : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Throws `InputError` for a bad recipe before any window opens, `NoDisplay`, or `std::runtime_error` with what to do
/// when there is no OpenGL.
void run_window(Opening opening);

}  // namespace monty
