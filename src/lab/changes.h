// What becomes of a scene and its run when settings change, whether by a move or in the panel.
#pragma once

#include <memory>

#include "stage/scene.h"

namespace monty {

/// Without the moves played and the like.
Settings without_state(const SceneKind& kind, Settings settings);

/// The recipe of the scene that follows this one. Its run is discarded, unless the change only makes that longer.
Recipe changed_recipe(const SceneKind& kind, const Scene& scene, const Change& change);

/// Gives the scene one of its own moves, and then the change that it asks for, which may replace it. Throws
/// `InputError`, changing nothing, for a move that cannot be made.
Change apply_move(const SceneKind& kind, std::unique_ptr<Scene>& scene, const Move& move);

}  // namespace monty
