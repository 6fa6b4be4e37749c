// What becomes of a scene and its run when settings change, whether by a move or in the panel.
#pragma once

#include <memory>
#include <string_view>

#include "stage/scene.h"

namespace monty {

/// Without the moves played and the like.
Settings without_state(const SceneKind& kind, Settings settings);

/// Drops the recipe's run if the setting of this name, which has just changed, alters its counts. A run that is only
/// made longer carries on.
void discard_outdated_run(const SceneKind& kind, std::string_view changed, Recipe& recipe);

/// The recipe of the scene that follows this one.
Recipe changed_recipe(const SceneKind& kind, const Scene& scene, const Change& change);

/// Gives the scene one of its own moves, and then the change that it asks for, which may replace it. Throws
/// `InputError`, changing nothing, for a move that cannot be made.
Change apply_move(const SceneKind& kind, std::unique_ptr<Scene>& scene, const Move& move);

}  // namespace monty
