// The program has too many states for the solver to follow. The formula is tested against it at small sizes.
#pragma once

#include "python/python.h"

namespace monty {

/// Whether any two of these people share one of these days.
python::Solution shared_birthdays(int people, int days);

}  // namespace monty
