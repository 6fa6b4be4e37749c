// Samples, for any topic: a thousand samples of n trials pile up, and the pile narrows as n grows.
#pragma once

#include <string_view>

#include "activities/samples/scene.h"

namespace monty {

/// What a topic measures in each sample.
struct Sampled {
  std::string_view what;  ///< "share of games won by switching". Empty where only the user's program can tell
  /// For a model in C++. A program's samples follow its outcome instead.
  sampling::MeasureOf measure = nullptr;
  const Setting* size = &sampling::usual_size;
  Colour Theme::*colour = &Theme::accent;
};

Measure first_measure(const Model& model, const Checkpoint& checkpoint);

/// The scene `ID-samples`.
SceneKind samples_scene(const Topic& topic);

}  // namespace monty
