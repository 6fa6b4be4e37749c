// The Samples scene, and what it needs to know of an experiment.
#pragma once

#include <functional>
#include <memory>
#include <string_view>

#include "activities/samples/source.h"
#include "core/messages.h"
#include "stage/scene.h"

namespace monty::sampling {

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

struct Sampling {
  std::string_view name;
  Noun noun;              ///< One trial
  std::string_view what;  ///< "share of games won by switching". Empty where the source must tell
  const Setting* size = &usual_size;
  Colour Theme::*colour = &Theme::accent;
  std::function<std::shared_ptr<Source>(const Settings&)> source;
  std::function<std::string(const Settings&)> rules;  ///< Where the model's own will not do
};

/// With the topic, secret, rules and experiment of `main`.
SceneKind scene_of(const SceneKind& main, Sampling sampling);

}  // namespace monty::sampling
