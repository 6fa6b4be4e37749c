// Exact answers for the programs that have too many states to follow. Each is tested against the solver at small sizes.
#pragma once

#include "python/python.h"

namespace monty::unit {

/// Whether any two of these people share one of these days.
python::Solution shared_birthdays(int people, int days);

/// The longest run of either face in this many tosses, which are at least one.
python::Solution longest_runs(int tosses);

}  // namespace monty::unit
