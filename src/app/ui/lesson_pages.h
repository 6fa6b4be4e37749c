// The pages of the lesson's dialog, and the parts that they share.
#pragma once

#include <string>
#include <string_view>

#include "app/ui/screen.h"

namespace monty::ui {

/// With its length and its file, since a copy has the same title as its original.
std::string lesson_label(const NamedLesson& named);

namespace lesson_page {

inline constexpr const char* lessons = "lessons";
inline constexpr const char* steps = "lesson steps";
inline constexpr const char* hand_in = "lesson hand-in";

}  // namespace lesson_page

void draw_steps_page(Screen& screen);
void draw_step_page(Screen& screen);

/// Starts the part of a page that scrolls, which leaves room for this many rows of controls. End it with
/// `ImGui::EndChild`.
void begin_scrolling(Screen& screen, const char* name, float rows_kept, float wanted_height);
/// Throws `InputError`.
int read_minutes(std::string_view typed);
/// After a field, which is one line high.
void write_out_if_long(Gui& gui, const std::string& text);

}  // namespace monty::ui
