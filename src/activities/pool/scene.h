// Class, for any topic: each group's rates against the spread that chance predicts, and the whole class pooled.
#pragma once

#include "stage/scene.h"

namespace monty {

/// The scene `ID-class`.
SceneKind pool_scene(const Topic& topic);

}  // namespace monty
