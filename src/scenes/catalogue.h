// The list of scenes.
#pragma once

#include "scenes/scene.h"

namespace monty {

/// In the order of the window's tabs.
const std::vector<SceneKind>& scene_kinds();
/// Throws `InputError` that lists the scenes.
const SceneKind& find_scene(std::string_view name);

/// Every setting a scene's recipe may hold: its own, the view's, the seed and the threads.
SettingList all_settings(const SceneKind& kind);

/// Throws `InputError` for settings that the scene does not take or cannot read, and for moves it cannot make.
/// The recipe must have a seed.
std::unique_ptr<Scene> make_scene(const Recipe& recipe);

}  // namespace monty
