// The form for one step of a lesson. What most steps need is in sight, and the rest is folded away.
#pragma once

#include "app/ui/lesson/lesson_fields.h"
#include "app/ui/lesson/lesson_form.h"

namespace monty::ui {

void draw_step_page(Gui& gui, Notices& notices, Lessons& lessons, LessonForm& page, LessonDraft& draft);

}  // namespace monty::ui
