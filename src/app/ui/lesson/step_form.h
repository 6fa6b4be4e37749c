// The form for one step of a lesson: its title, minutes, note and questions.
#pragma once

#include "app/session/lessons.h"
#include "app/ui/lesson/lesson_form.h"

namespace monty::ui {

void draw_step_page(Gui& gui, Notices& notices, Lessons& lessons, LessonForm& page);

}  // namespace monty::ui
