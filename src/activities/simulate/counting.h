// Counts a program's trials for a `RunScene`.
#pragma once

#include <memory>

#include "activities/simulate/run_scene.h"
#include "python/python.h"

namespace monty::program {

/// It starts from the recipe's history, with its seed.
std::unique_ptr<Counting> counting_in_slices(python::Experiment program, const Recipe& recipe);

}  // namespace monty::program
