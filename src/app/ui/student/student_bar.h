// What a student has in the bars: the way back, the way on, and the list of steps.
#pragma once

#include "app/session/lessons/lessons.h"
#include "app/ui/widgets/gui.h"
#include "app/ui/widgets/shortcuts.h"

namespace monty::ui {

/// The moves of a student's own controls.
namespace student_move {

inline constexpr const char* steps = "lesson steps";
inline constexpr const char* hand_in = "lesson hand-in";
inline constexpr const char* leave = "lesson leave";  ///< For a teacher, back to the lesson in class

}  // namespace student_move

void draw_steps_button(Gui& gui, const HomeLesson& home, const SendMove& send, float width);
void draw_back_button(Gui& gui, const SendMove& send, float width);
/// It says what it will do, and stands out unless a question is waiting.
void draw_next_button(Gui& gui, const HomeLesson& home, const SendMove& send, float width);
/// A piece for each step, along the foot of the bar.
void draw_progress(Gui& gui, const HomeLesson& home, Rect bar);

/// "You have answered 3 of 9 questions". Empty for a lesson that asks none.
std::string answered_text(const HomeLesson& home);
/// Whether that step asks something, and has no answer yet.
bool is_unanswered(const HomeLesson& home, std::size_t step);

}  // namespace monty::ui
