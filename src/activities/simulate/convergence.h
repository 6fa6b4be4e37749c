// The scene of an experiment that has no stage of its own: its estimates closing in on their true values.
#pragma once

#include "experiment/experiment.h"
#include "stage/scene.h"

namespace monty {

/// It has the experiment's name. A topic lists it among its `scenes`.
SceneKind convergence_scene(const Experiment& experiment);

}  // namespace monty
