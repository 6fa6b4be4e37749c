// Every scene: those of the topics, and the few that belong to none.
#pragma once

#include "stage/scene.h"

namespace monty {

/// In the order of the window's tabs.
const std::vector<SceneKind>& scene_kinds();
/// In the order of its tabs. Empty for no topic.
std::vector<const SceneKind*> scenes_of(const Topic* topic);
/// Empty for a scene with no topic.
std::string_view topic_label(const SceneKind& kind);
/// The one that Monty starts on.
const SceneKind& first_scene();
/// Throws `InputError` that lists the scenes that may have been meant.
const SceneKind& find_scene(std::string_view name);
/// Results go to the table that is showing, or else to that of the experiment on the stage, or else to the first.
const SceneKind& scene_for_results(const SceneKind& showing);

/// Each experiment that has a class's table.
std::vector<const TableKind*> table_kinds();

/// Every setting a scene's recipe may hold: its own, the view's, the seed and the threads. Its parameters are
/// besides these.
SettingList all_settings(const SceneKind& kind);

/// For a scene that is begun afresh and was not stored: adds the rules that it starts with, where they are not given.
Settings with_starting_rules(const SceneKind& kind, Settings settings);

/// The recipe with its settings canonical and its unstated rules filled in, which is how scenes get it and figures keep
/// it. Throws `InputError` for settings that the scene does not take or cannot read. The recipe must have a seed.
Recipe checked(const SceneKind& kind, Recipe recipe);

/// Throws the same, and also for rules that are impossible and moves that cannot be made.
std::unique_ptr<Scene> make_scene(const SceneKind& kind, const Recipe& recipe);
std::unique_ptr<Scene> make_scene(const Recipe& recipe);

/// For a fault in the recipe that this file held.
InputError damaged_recipe(std::string_view file, const InputError& fault);

}  // namespace monty
