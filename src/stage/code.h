// How a scene that runs a program of Monty's writing hands it to the editor.
#pragma once

#include "core/messages.h"
#include "core/settings.h"
#include "stage/scene.h"

namespace monty::program {

/// Where the program opens.
inline constexpr const char* editing_scene = "own-play";

/// A base of each scene that offers `lab_move::open_as_code`.
class HasCode {
 public:
  virtual ~HasCode() = default;

  /// The source and the parameters that were set, as the scenes of a user's own program take them.
  virtual Settings as_code() const = 0;
};

inline Button code_button(const View& view) {
  return {tr("Open as code"), lab_move::open_as_code, view.theme->accent, false};
}

}  // namespace monty::program
