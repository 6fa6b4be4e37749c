#include "scenes/catalogue.h"

#include <fmt/core.h>

#include "core/error.h"
#include "core/text.h"

// Each names the function, in the scene's own file, that describes it.
#define MONTY_SCENES(SCENE)   \
  SCENE(doors_play_scene)     \
  SCENE(doors_simulate_scene) \
  SCENE(doors_explain_scene)  \
  SCENE(doors_host_scene)     \
  SCENE(doors_mystery_scene)  \
  SCENE(doors_vote_scene)     \
  SCENE(doors_class_scene)    \
  SCENE(pi_scene)             \
  SCENE(pi_compare_scene)     \
  SCENE(circle_scene)         \
  SCENE(rps_play_scene)       \
  SCENE(rps_simulate_scene)

namespace monty {

#define MONTY_DECLARE(describe) SceneKind describe();
MONTY_SCENES(MONTY_DECLARE)

const std::vector<SceneKind>& scene_kinds() {
#define MONTY_LIST(describe) describe(),
  static const std::vector<SceneKind> kinds{MONTY_SCENES(MONTY_LIST)};
  return kinds;
}

const SceneKind& find_scene(std::string_view name) {
  std::vector<std::string> names;
  for (const SceneKind& kind : scene_kinds()) {
    if (kind.name == name) return kind;
    names.emplace_back(kind.name);
  }
  throw InputError(fmt::format("{} is not a scene; use {}", quote(name), listed(names, "or")));
}

SettingList all_settings(const SceneKind& kind) {
  SettingList all{&setting::seed, &setting::threads};
  const SettingList rules = kind.rulebook == nullptr ? SettingList{} : kind.rulebook->settings;
  for (const SettingList* more : {&kind.settings, &rules, &kind.state, &kind.place, &view_settings()}) {
    all.insert(all.end(), more->begin(), more->end());
  }
  return all;
}

std::unique_ptr<Scene> make_scene(const Recipe& recipe) {
  const SceneKind& kind = find_scene(recipe.scene);
  const SettingList known = all_settings(kind);
  for (const auto& [name, value] : recipe.settings.values()) {
    const auto setting = std::ranges::find(known, name, &Setting::name);
    if (setting == known.end()) {
      throw InputError(fmt::format("{} means nothing to the scene {}; leave it out", quote("--" + name), kind.name));
    }
    recipe.settings.check(**setting);
  }
  read_seed(recipe.settings);
  read_size(recipe.settings);
  read_view(recipe.settings);
  return kind.make(recipe);
}

}  // namespace monty
