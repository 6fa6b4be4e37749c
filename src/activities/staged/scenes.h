// The ways into the scenes of a ready-made program.
#pragma once

#include <string>

#include "experiment/program/ready_made.h"
#include "stage/scene.h"

namespace monty::staged {

/// What an example's name stands for in `open` or `render`. The window starts one with a stage at its vote, unless
/// `given` asks for a run. Any other is shown as a user's own program is, and so is any for which a `scene` is named.
Recipe opening_of(const Example& example, const Settings& given, std::string scene, bool is_for_window);

/// For a caption: "Dice · DICE = 2, SIDES = 6".
std::string rules_of(const Example& example, const python::Experiment& program);

}  // namespace monty::staged
