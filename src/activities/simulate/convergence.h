// The scene that any experiment has for nothing: its estimates closing in on their true values.
#pragma once

#include "draw/charts/chart.h"
#include "experiment/experiment.h"
#include "stage/scene.h"

namespace monty {

/// Under the experiment's name. The catalogue adds it for each experiment that no other scene simulates.
SceneKind convergence_scene(const Experiment& experiment);

/// Its parts, for a scene that has a picture of its own to set beside them.
Chart convergence_chart(const Model& model, const History& history, const Axis& trials, const View& view);
Table convergence_data(const Model& model, const History& history, const View& view);

}  // namespace monty
