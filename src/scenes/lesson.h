// The lesson that a clicker steps through. docs/lesson.md is the plan that goes with it.
#pragma once

#include <string_view>
#include <vector>

#include "core/settings.h"

namespace monty {

struct LessonStep {
  std::string_view title;
  std::string_view scene;
  Settings rules;
  bool revealed = false;
  std::string_view move;  ///< Made on arrival
};

const std::vector<LessonStep>& lesson();

/// Where the lesson stands after a move made by hand at `step`: at the step nearby that makes the same move, if any.
int lesson_step_after(int step, std::string_view move);

}  // namespace monty
