// The program has too many states for the solver to follow. The formula is tested against it at small sizes.
#pragma once

#include "python/python.h"

namespace monty {

/// The longest run of either face in this many tosses, which are at least one.
python::Solution longest_runs(int tosses);

}  // namespace monty
