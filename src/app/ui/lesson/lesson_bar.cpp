#include "app/ui/lesson/lesson_bar.h"

#include <fmt/core.h>

#include <algorithm>

#include "app/ui/lesson/lesson_form.h"
#include "app/ui/widgets/controls.h"
#include "core/messages.h"

namespace monty::ui {

/// The one lesson that the scene in sight offers. With none or several, the teacher chooses.
const NamedLesson* LessonBar::only_offer() const {
  const auto offered = lessons_about(lessons_.shelf(), lab_.kind().topic);
  return offered.size() == 1 ? offered.front() : nullptr;
}

std::string LessonBar::bar_text(bool is_brief) const {
  const auto step = lessons_.running().step();
  const auto& steps = lessons_.running().plan().steps;
  if (!step) return only_offer() == nullptr ? tr("Lessons") : is_brief ? tr("Lesson") : tr("Start the lesson");
  return fmt::format("{}/{}{}", *step + 1, steps.size(), is_brief ? "" : "  " + steps[*step].title);
}

/// A title may be of any length, so the button has a greatest width.
float LessonBar::text_width(bool is_brief) const {
  ImGui::PushFont(gui_.bold());
  const float width = button_width(gui_, bar_text(is_brief));
  ImGui::PopFont();
  return std::min(width + (lessons_.running().step() ? gui_.px(16) : 0), gui_.px(280));
}

float LessonBar::room(bool is_brief) const {
  const float gap = ImGui::GetStyle().ItemSpacing.x;
  const float arrows = lessons_.running().step() ? 2 * (button_width(gui_, "‹") + gap) : 0;
  return arrows + text_width(is_brief) + gap;
}

void LessonBar::draw(bool is_brief) {
  const Lesson& lesson = lessons_.running();
  const std::string text = bar_text(is_brief);
  if (!lesson.step()) {
    const NamedLesson* offer = only_offer();
    const bool is_pressed = tab(gui_, "lesson", text, false);
    hint(gui_, offer == nullptr ? tr("Choose a lesson, or open your own")
                                : trn("{lesson}, in {count} minute. Page Down and Page Up step through it",
                                      "{lesson}, in {count} minutes. Page Down and Page Up step through it",
                                      offer->lesson.minutes(), offer->lesson.title));
    if (is_pressed) send_(offer == nullptr ? lesson_page::lessons : with_argument(lesson_move::start, offer->name));
    return;
  }
  const bool is_over = lesson.next_press() == Lesson::Press::does_nothing;
  const float arrow = button_width(gui_, "‹");
  const auto draw_steps = [&] {
    ImGui::SameLine();
    if (menu_button(gui_, "steps", text, tr("Steps: {step}", bar_text(false)), text_width(is_brief)))
      send_(lesson_page::steps);
    hint(gui_, tr("All the steps: jump, cut, add, print or share"));
  };
  ImGui::PushID("lesson");
  const bool goes_back = named_button(gui_, "back", "‹", tr("Step before"), arrow);
  // Titles differ in width, and › must stay under the finger: a phone's bar is fixed at its left, others at the right.
  if (!gui_.is_compact()) draw_steps();
  ImGui::SameLine();
  // At the end it stays, and does no harm, since one press too many lands on whatever is in its place.
  if (named_button(gui_, "next", is_over ? "✓" : "›", is_over ? tr("This is the last step") : tr("Next step"), arrow))
    send_(lesson_move::next);
  if (is_over) hint(gui_, tr("This is the last step. The list of steps has Next class and End the lesson"));
  if (gui_.is_compact()) draw_steps();
  ImGui::PopID();
  if (goes_back) send_(lesson_move::back);
}

}  // namespace monty::ui
