// The fields of one question of a step.
#pragma once

#include <cstddef>

#include "app/ui/lesson/lesson_fields.h"

namespace monty::ui {

/// Says whether the question is to stay.
bool draw_question_fields(LessonFields& fields, LessonStep& step, std::size_t place);

}  // namespace monty::ui
