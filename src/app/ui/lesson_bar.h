// The lesson's controls: its place in the bars, and its dialog.
#pragma once

#include <string_view>

#include "app/ui/screen.h"

namespace monty::ui {

/// The offer of a lesson, or the arrows and the step's title.
float room_for_lesson(const Screen& screen, bool is_brief);
void draw_lesson(Screen& screen, bool is_brief);

/// Says whether the move was one that opens a page of the dialog.
bool open_lesson_dialog(Screen& screen, std::string_view move);
void draw_lesson_dialog(Screen& screen);

}  // namespace monty::ui
