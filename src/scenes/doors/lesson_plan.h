// The lesson on the doors. docs/lesson.md is the plan that goes with it.
#pragma once

#include "scenes/lesson.h"

namespace monty {

const std::vector<PlannedStep>& doors_lesson();

}  // namespace monty
