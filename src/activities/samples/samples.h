// Samples, for any experiment: a thousand samples of n trials pile up, and the pile narrows as n grows.
#pragma once

#include "stage/scene.h"

namespace monty {

/// The scene `NAME-samples`, with the topic, secret, rules and experiment of the scene `NAME`. It follows the outcome
/// of a ready-made program, and otherwise the first of the model's measures.
SceneKind samples_scene(const SceneKind& main);

}  // namespace monty
