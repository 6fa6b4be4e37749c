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

Recipe changed_recipe(const SceneKind& kind, const Scene& scene, const Change& change) {
  Recipe before = scene.recipe();
  Recipe after{before.scene, without_state(kind, std::move(before.settings))};
  change.apply_to(after.settings);
  const Setting* trials = find_setting(kind.settings, "trials");
  const bool only_trials_change = trials != nullptr && change.values.size() == 1 && change.values.contains("trials");
  if (only_trials_change && before.history && latest(*before.history).trials <= after.settings.count(*trials))
    after.history = std::move(before.history);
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
