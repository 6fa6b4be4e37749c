// The scene of an experiment that has no stage of its own: its estimates closing in on their true values.
#pragma once

#include "experiment/experiment.h"
#include "stage/scene.h"

namespace monty {

/// Under the experiment's name. The catalogue adds it for each experiment that no other scene simulates.
SceneKind convergence_scene(const Experiment& experiment);

}  // namespace monty
