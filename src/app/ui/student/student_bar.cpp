#include "app/ui/student/student_bar.h"

#include <fmt/core.h>

#include <algorithm>

#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/style.h"
#include "core/messages.h"
#include "lesson/returns.h"

namespace monty::ui {

void draw_steps_button(Gui& gui, const HomeLesson& home, const SendMove& send, float width) {
  const auto& steps = home.lesson().plan().steps;
  const std::string text = fmt::format("{}/{}  {}", home.step() + 1, steps.size(), steps[home.step()].title);
  if (menu_button(gui, "steps", text, tr("Steps: {step}", text), width)) send(student_move::steps);
}

void draw_back_button(Gui& gui, const SendMove& send, float width) {
  if (named_button(gui, "back", "‹", tr("Step before"), width)) send(lesson_move::back);
}

void draw_next_button(Gui& gui, const HomeLesson& home, const SendMove& send, float width) {
  const std::string text = home.is_at_end()      ? tr("Hand in your answers")
                           : home.next_reveals() ? tr("Show the answer")
                                                 : tr("Next step");
  if (button(gui, "next", text, !is_unanswered(home, home.step()), width)) send(lesson_move::next);
}

void draw_progress(Gui& gui, const HomeLesson& home, Rect bar) {
  const Theme& theme = gui.theme();
  const std::size_t count = home.lesson().plan().steps.size();
  const Rect strip = bar.cut_bottom(gui.px(3));
  for (std::size_t step = 0; step < count; ++step) {
    const Rect piece = strip.column(static_cast<int>(step), static_cast<int>(count), count > 40 ? 0 : gui.px(2));
    const bool is_skipped = step < home.step() && is_unanswered(home, step);
    const Colour colour = step > home.step() ? theme.faint : is_skipped ? theme.line : theme.accent;
    ImGui::GetBackgroundDrawList()->AddRectFilled(to_imgui(piece.at(0, 0)), to_imgui(piece.at(1, 1)),
                                                  ImGui::GetColorU32(to_imgui(colour)));
  }
}

std::string answered_text(const HomeLesson& home) {
  const auto asking = asking_steps(home.lesson().plan());
  if (asking.empty()) return {};
  const auto answered = std::ranges::count_if(asking, [&](std::size_t step) { return !is_unanswered(home, step); });
  return trn("You have answered {answered} of {count} question", "You have answered {answered} of {count} questions",
             asking.size(), answered);
}

bool is_unanswered(const HomeLesson& home, std::size_t step) {
  return !home.lesson().plan().steps[step].questions.empty() && home.lesson().answer(step).empty();
}

}  // namespace monty::ui
