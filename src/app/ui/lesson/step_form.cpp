#include "app/ui/lesson/step_form.h"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <utility>

#include "app/ui/widgets/controls.h"
#include "core/messages.h"
#include "core/text.h"
#include "lab/catalogue.h"
#include "lesson/boards.h"

namespace monty::ui {
namespace {

/// Works on a copy of the step, which takes its place if anything was changed.
class StepForm {
 public:
  StepForm(Gui& gui, LessonStep shown) : step(std::move(shown)), gui_(gui) {}

  void draw() {
    text(tr("Title"), {"title", tr("Title")}, step.title);
    row_label(gui_, tr("Minutes"));
    minutes = text_field(gui_, {"minutes", tr("Minutes"), "", true}, std::to_string(step.minutes));
    text(tr("Note"), {"note", tr("Note"), tr("Only you see it, here and in the key")}, step.note);
    if (!find_scene(step.scene).secret.empty()) draw_reveal();
    if (step.scene == board::recap) list("point", translatable("Point {number}"), step.points, most_points);
    if (!step.pairs.empty()) {
      heading(gui_, step.scene == board::pairs ? tr("The rules for pairs")
                                               : tr("The rules for pairs, on the worksheet only"));
      list("rule", translatable("Rule {number}"), step.pairs, most_points);
    }
    for (std::size_t number = 0; number < step.questions.size(); ++number) {
      ImGui::PushID(static_cast<int>(number));
      if (!draw_question(number)) step.questions.erase(step.questions.begin() + static_cast<std::ptrdiff_t>(number));
      ImGui::PopID();
    }
    heading(gui_, tr("A new question, for the worksheet and for home"));
    ImGui::SetNextItemWidth(whole_line);
    if (const auto typed =
            text_field(gui_, {"a-new-question", tr("A new question"), tr("Type it, and press Enter")}, "");
        typed && !typed->empty())
      step.questions.push_back({*typed});
  }

  LessonStep step;
  std::optional<std::string> minutes;

 private:
  void text(const std::string& label, const Field& field, std::string& value) {
    row_label(gui_, label);
    if (auto typed = text_field(gui_, field, value)) value = std::move(*typed);
    write_out_if_long(gui_, value);
  }

  void draw_reveal() {
    const int when = step.reveal ? 2 : std::ranges::count(step.moves, lab_move::reveal) > 0 ? 1 : 0;
    row_label(gui_, tr("Answers"));
    const auto chosen =
        choice_box(gui_, "answers", tr("Answers"),
                   {tr("Hidden until you press Reveal"), tr("Shown by Next"), tr("Shown from the start")}, when);
    if (!chosen || *chosen == when) return;
    std::erase(step.moves, lab_move::reveal);
    if (*chosen == 1) step.moves.emplace_back(lab_move::reveal);
    step.reveal = *chosen == 2;
  }

  /// With an empty field for one more. Emptying a field takes its text away, and this returns its place.
  std::optional<int> list(std::string_view key, std::string_view numbered, std::vector<std::string>& texts,
                          std::size_t most) {
    const int count = static_cast<int>(texts.size());
    if (texts.size() < most) texts.emplace_back();
    std::optional<int> emptied;
    for (int place = 0; place < std::ssize(texts); ++place) {
      const std::string name = translated(numbered, place + 1);
      text(name, {fmt::format("{} {}", key, place), name, tr("One more")}, texts[place]);
      if (place < count && texts[place].empty()) emptied = place;
    }
    std::erase(texts, "");
    return emptied;
  }

  /// Says whether it is to stay.
  bool draw_question(std::size_t number) {
    LessonQuestion& question = step.questions[number];
    heading(gui_, tr("Question {number}", number + 1));
    text(tr("Text"), {"text", tr("Question {number}", number + 1)}, question.text);
    if (!question.choices.empty()) draw_choices(question);
    text(tr("Answer"), {"answer", tr("Answer to question {number}", number + 1), tr("For the key")}, question.answer);
    return !named_button(gui_, "remove-question", tr("Remove it"), tr("Remove question {number}", number + 1));
  }

  void draw_choices(LessonQuestion& question) {
    const auto emptied = list("choice", translatable("Choice {number}"), question.choices, most_choices);
    if (emptied) question.choice_ids.erase(question.choice_ids.begin() + *emptied);
    if (emptied && question.right == emptied) question.right.reset();
    if (emptied && question.right > emptied) --*question.right;
    if (emptied && std::ranges::count(question.later_rights, *emptied) > 0) question.later_rights.clear();
    for (int& later : question.later_rights) later -= emptied && later > *emptied ? 1 : 0;
    std::vector<std::string> choices{trc("right choice", "None")};
    choices.insert(choices.end(), question.choices.begin(), question.choices.end());
    row_label(gui_, trc("correct", "Right"));
    if (const auto chosen =
            choice_box(gui_, "the-right-choice", tr("The right choice"), choices, question.right.value_or(-1) + 1))
      question.right = *chosen == 0 ? std::nullopt : std::optional(*chosen - 1);
  }

  Gui& gui_;
};

}  // namespace

void draw_step_page(Gui& gui, Notices& notices, Lessons& lessons, LessonForm& page) {
  const LessonFile& lesson = lessons.shelf().current().lesson;
  std::size_t& place = page.step;
  place = std::min(place, lesson.steps.size() - 1);
  words(gui, trn("The whole lesson takes {count} minute.", "The whole lesson takes {count} minutes.", lesson.minutes()),
        gui.theme().muted);
  StepForm form(gui, lesson.steps[place]);
  const bool is_short = form.step.questions.empty() && form.step.points.empty() && form.step.pairs.empty();
  begin_scrolling(gui, notices, "step", tr("The step"), 1,
                  is_short ? 8 * ImGui::GetFrameHeightWithSpacing() : gui.px(560));
  ImGui::PushID(static_cast<int>(place));
  form.draw();
  ImGui::PopID();
  ImGui::EndChild();
  if (form.minutes || form.step != lesson.steps[place]) {
    lessons.edit([&](LessonFile& file) {
      if (form.minutes) form.step.minutes = read_minutes(*form.minutes);
      file.steps[place] = form.step;
    });
  }

  const float width = share_of_line(4);
  for (const bool is_up : {true, false}) {
    const std::size_t other = is_up ? place - 1 : place + 1;
    ImGui::BeginDisabled(other >= lesson.steps.size());
    if (button(gui, is_up ? "earlier" : "later", is_up ? tr("Earlier") : tr("Later"), false, width) &&
        lessons.edit([&](LessonFile& file) { std::swap(file.steps[place], file.steps[other]); })) {
      const std::string title = quote(lesson.steps[std::exchange(place, other)].title);
      notices.tell(is_up ? tr("It now comes before {step}", title) : tr("It now comes after {step}", title));
    }
    ImGui::EndDisabled();
    ImGui::SameLine();
  }
  const auto remove = [&](LessonFile& file) {
    file.steps.erase(file.steps.begin() + static_cast<std::ptrdiff_t>(place));
  };
  const bool is_removed = button(gui, "remove", tr("Remove"), false, width) && lessons.edit(remove);
  ImGui::SameLine();
  if (button(gui, "done", tr("Done"), true, width) || is_removed) page = {.page = LessonForm::Page::steps};
}

}  // namespace monty::ui
