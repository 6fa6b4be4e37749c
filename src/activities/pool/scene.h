// Class, for any topic: each group's rates against the spread that chance predicts, and the whole class pooled.
#pragma once

#include "stage/scene.h"

namespace monty {

/// The scene `ID-class`.
SceneKind pool_scene(const Topic& topic);

/// A Class scene is made afresh whenever its table changes. This tells the new one what has just come, and which group
/// was lit. It leaves scenes of other kinds alone.
void carry_pool_over(const Scene& before, Scene& after);

}  // namespace monty
