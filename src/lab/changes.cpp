#include "lab/changes.h"

#include <algorithm>
#include <chrono>
#include <utility>

#include "core/runner.h"
#include "lab/catalogue.h"

namespace monty {
namespace {

/// Nothing for settings that have no run. The scene meets the same fault, and either shows it or refuses.
std::optional<History> first_checkpoints(const SceneKind& kind, const Settings& settings, std::uint64_t trials) {
  try {
    const Run run = kind.run(settings);
    Runner runner(run.job, 0);
    runner.allow(std::min(run.trials, trials));
    while (!runner.wait(std::chrono::milliseconds(100))) continue;
    return runner.history();
  } catch (const InputError&) {
    return {};
  }
}

}  // namespace

Settings without_state(const SceneKind& kind, Settings settings) {
  for (const Setting* setting : kind.state) settings.erase(*setting);
  return settings;
}

void discard_outdated_run(const SceneKind& kind, std::string_view changed, Recipe& recipe) {
  if (!recipe.history) return;
  const Setting* known = find_setting(all_settings(kind), changed);
  if (known != nullptr && known != &setting::seed && !kind.takes(*known)) return;
  const bool carries_on =
      known != nullptr && changed == "trials" && latest(*recipe.history).trials <= recipe.settings.count(*known);
  if (!carries_on) recipe.history.reset();
}

Recipe changed_recipe(const SceneKind& kind, const Scene& scene, const Change& change) {
  Recipe before = scene.recipe();
  Recipe after{before.scene, without_state(kind, std::move(before.settings)), std::move(before.history)};
  change.apply_to(after.settings);
  for (const auto& [name, value] : change.values) discard_outdated_run(kind, name, after);
  return after;
}

Change apply_move(const SceneKind& kind, std::unique_ptr<Scene>& scene, const Move& move) {
  Change change = scene->apply(move);
  if (change.values.empty() || !change.needs_new_scene) {
    scene->keep(change);
    return change;
  }
  const bool catches_up = !scene->is_waiting();
  Recipe recipe = changed_recipe(kind, *scene, change);
  if (catches_up && change.head_start > 0) recipe.history = first_checkpoints(kind, recipe.settings, change.head_start);
  scene = change.make ? change.make(checked(kind, recipe)) : make_scene(kind, recipe);
  if (catches_up) scene->catch_up();
  return change;
}

}  // namespace monty
