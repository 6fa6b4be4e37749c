// What a move asks of whoever holds the scene. Most moves ask nothing.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "formats/recipe.h"

namespace monty {

class Scene;

struct Change {
  static Change between(const Settings& before, const Settings& after);
  void apply_to(Settings& settings) const;

  /// The settings that change, each with its new value, or with none for its default.
  std::map<std::string, std::optional<std::string>, std::less<>> values;

  /// A scene has one run for life, so trials of something else need a new scene. Otherwise it shows the change itself.
  bool needs_new_scene = false;
  /// Where the new scene must inherit something that no recipe holds, such as an open menu.
  std::function<std::unique_ptr<Scene>(const Recipe&)> make;
  /// A run that catches up has this many trials counted before it is first drawn, so that its picture never blinks.
  std::uint64_t head_start = 0;
};

}  // namespace monty
