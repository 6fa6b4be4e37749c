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

}  // namespace monty
