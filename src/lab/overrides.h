// Options laid over a saved figure.
#pragma once

#include "formats/recipe.h"

namespace monty {

/// The recipe with `changes` laid over it. A change that would alter the counts drops the stored run.
/// Throws `InputError` for a value that cannot be read.
Recipe overridden(Recipe recipe, Settings changes);

}  // namespace monty
