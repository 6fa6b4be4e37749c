#include "scenes/catalogue.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/error.h"
#include "core/text.h"
#include "scenes/ballot.h"
#include "scenes/convergence.h"

// Each names the function, in the scene's own file, that describes it.
#define MONTY_SCENES(SCENE)   \
  SCENE(doors_play_scene)     \
  SCENE(doors_simulate_scene) \
  SCENE(doors_cases_scene)    \
  SCENE(doors_explain_scene)  \
  SCENE(doors_host_scene)     \
  SCENE(doors_mystery_scene)  \
  SCENE(doors_vote_scene)     \
  SCENE(doors_class_scene)    \
  SCENE(pi_scene)             \
  SCENE(pi_compare_scene)     \
  SCENE(circle_scene)         \
  SCENE(buffon_scene)         \
  SCENE(rps_play_scene)       \
  SCENE(rps_simulate_scene)   \
  SCENE(own_play_scene)       \
  SCENE(own_simulate_scene)   \
  SCENE(own_explain_scene)

namespace monty {

#define MONTY_DECLARE(describe) SceneKind describe();
MONTY_SCENES(MONTY_DECLARE)

namespace {

std::vector<SceneKind> with_default_scenes(std::vector<SceneKind> kinds) {
  for (const Experiment* experiment : experiments()) {
    if (std::ranges::count(kinds, experiment, &SceneKind::experiment) == 0)
      kinds.push_back(convergence_scene(*experiment));
  }
  return kinds;
}

}  // namespace

const std::vector<SceneKind>& scene_kinds() {
#define MONTY_LIST(describe) describe(),
  static const std::vector<SceneKind> kinds = with_default_scenes({MONTY_SCENES(MONTY_LIST)});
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

Recipe checked(const SceneKind& kind, Recipe recipe) {
  Settings& settings = recipe.settings;
  const SettingList known = all_settings(kind);
  for (const auto& [name, value] : settings.values()) {
    if (const Setting* setting = find_setting(known, name)) {
      settings.make_canonical(*setting);
    } else if (!parameter_name(name)) {
      throw InputError(
          {fmt::format("{} means nothing to the scene {}; leave it out", quote(as_option(name)), kind.name),
           fmt::format("The scene {} has no setting {}", kind.name, quote(name))});
    }
  }
  check_parameters(kind.parameters(settings)->list(), settings);
  read_seed(settings);
  read_size(settings);
  if (kind.ballot != nullptr) kind.ballot->check(settings);
  read_view(settings);
  if (kind.table == nullptr) recipe.class_rows.clear();
  for (const ClassRow& row : recipe.class_rows) {
    if (row.tallies.size() != kind.table->columns.size()) throw InputError("its class's table has the wrong columns");
  }
  return recipe;
}

std::unique_ptr<Scene> make_scene(const SceneKind& kind, const Recipe& recipe) {
  try {
    return kind.make(checked(kind, recipe));
  } catch (const InputError& error) {
    if (recipe.origin.file.empty()) throw;
    throw damaged_recipe(recipe.origin.file, error);
  }
}

std::unique_ptr<Scene> make_scene(const Recipe& recipe) { return make_scene(find_scene(recipe.scene), recipe); }

InputError damaged_recipe(std::string_view file, const InputError& fault) {
  const std::string start = fmt::format("cannot open {}: its recipe is damaged, or from a newer Monty: ", quote(file));
  return InputError({start + fault.what(), start + fault.by_label()});
}

}  // namespace monty
