// Samples, for any topic: a thousand samples of n trials pile up, and the pile narrows as n grows.
#pragma once

#include <string_view>

#include "activities/samples/source.h"
#include "core/messages.h"
#include "stage/scene.h"

namespace monty {
namespace sampling {

constexpr Setting size_setting(std::string_view fallback) {
  return {.name = "sample-size",
          .label = translatable("Sample size"),
          .kind = Setting::Kind::count,
          .fallback = fallback,
          .help = translatable("The trials in each sample, up to 10,000"),
          .least = 1,
          .most = 10'000};
}

inline constexpr Setting usual_size = size_setting("20");

}  // namespace sampling

/// What a topic measures in each sample.
struct Sampled {
  /// "Each ball is one sample's mean sum." It and the axis are empty where only the user's program can tell.
  std::string_view ball;
  std::string_view axis;  ///< "Mean sum, in each sample"
  /// For a model in C++. A program's samples follow its outcome instead.
  sampling::MeasureOf measure = nullptr;
  const Setting* size = &sampling::usual_size;
  Colour Theme::*colour = &Theme::accent;
};

Measure first_measure(const Model& model, const Checkpoint& checkpoint);

/// The scene `ID-samples`.
SceneKind samples_scene(const Topic& topic);

}  // namespace monty
