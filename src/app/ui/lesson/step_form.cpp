#include "app/ui/lesson/step_form.h"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <utility>

#include "app/ui/widgets/controls.h"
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
    text("Title", "Title", step.title);
    row_label(gui_, "Minutes");
    minutes = text_field(gui_, {"Minutes", "", true}, std::to_string(step.minutes));
    text("Note", "Note", step.note, "Only you see it, here and in the key");
    if (!find_scene(step.scene).secret.empty()) draw_reveal();
    if (step.scene == board::recap) list("Point", step.points, most_points);
    if (!step.pairs.empty()) {
      heading(gui_, step.scene == board::pairs ? "The rules for pairs" : "The rules for pairs, on the worksheet only");
      list("Rule", step.pairs, most_points);
    }
    for (std::size_t number = 0; number < step.questions.size(); ++number) {
      ImGui::PushID(static_cast<int>(number));
      if (!draw_question(number)) step.questions.erase(step.questions.begin() + static_cast<std::ptrdiff_t>(number));
      ImGui::PopID();
    }
    heading(gui_, "A new question, for the worksheet and for home");
    ImGui::SetNextItemWidth(whole_line);
    if (const auto typed = text_field(gui_, {"A new question", "Type it, and press Enter"}, "");
        typed && !typed->empty())
      step.questions.push_back({*typed});
  }

  LessonStep step;
  std::optional<std::string> minutes;

 private:
  void text(const std::string& label, const std::string& name, std::string& value, const char* placeholder = "") {
    row_label(gui_, label);
    if (auto typed = text_field(gui_, {name, placeholder}, value)) value = std::move(*typed);
    write_out_if_long(gui_, value);
  }

  void draw_reveal() {
    const int when = step.reveal ? 2 : std::ranges::count(step.moves, lab_move::reveal) > 0 ? 1 : 0;
    row_label(gui_, "Answers");
    const auto chosen =
        choice_box(gui_, "Answers", {"Hidden until you press Reveal", "Shown by Next", "Shown from the start"}, when);
    if (!chosen || *chosen == when) return;
    std::erase(step.moves, lab_move::reveal);
    if (*chosen == 1) step.moves.emplace_back(lab_move::reveal);
    step.reveal = *chosen == 2;
  }

  /// With an empty field for one more. Emptying a field takes its text away, and this returns its place.
  std::optional<int> list(const std::string& noun, std::vector<std::string>& texts, std::size_t most) {
    const int count = static_cast<int>(texts.size());
    if (texts.size() < most) texts.emplace_back();
    std::optional<int> emptied;
    for (int place = 0; place < std::ssize(texts); ++place) {
      const std::string name = fmt::format("{} {}", noun, place + 1);
      text(name, name, texts[place], "One more");
      if (place < count && texts[place].empty()) emptied = place;
    }
    std::erase(texts, "");
    return emptied;
  }

  /// Says whether it is to stay.
  bool draw_question(std::size_t number) {
    LessonQuestion& question = step.questions[number];
    heading(gui_, fmt::format("Question {}", number + 1));
    text("Text", fmt::format("Question {}", number + 1), question.text);
    if (!question.choices.empty()) draw_choices(question);
    text("Answer", fmt::format("Answer to question {}", number + 1), question.answer, "For the key");
    return !named_button(gui_, "Remove it", fmt::format("Remove question {}", number + 1));
  }

  void draw_choices(LessonQuestion& question) {
    const auto emptied = list("Choice", question.choices, most_choices);
    if (emptied) question.choice_ids.erase(question.choice_ids.begin() + *emptied);
    if (emptied && question.right == emptied) question.right.reset();
    if (emptied && question.right > emptied) --*question.right;
    if (emptied && std::ranges::count(question.later_rights, *emptied) > 0) question.later_rights.clear();
    for (int& later : question.later_rights) later -= emptied && later > *emptied ? 1 : 0;
    std::vector<std::string> choices{"None"};
    choices.insert(choices.end(), question.choices.begin(), question.choices.end());
    row_label(gui_, "Right");
    if (const auto chosen = choice_box(gui_, "The right choice", choices, question.right.value_or(-1) + 1))
      question.right = *chosen == 0 ? std::nullopt : std::optional(*chosen - 1);
  }

  Gui& gui_;
};

}  // namespace

void draw_step_page(Gui& gui, Notices& notices, Lessons& lessons, LessonForm& page) {
  const LessonFile& lesson = lessons.shelf().current().lesson;
  std::size_t& place = page.step;
  place = std::min(place, lesson.steps.size() - 1);
  words(gui, fmt::format("The whole lesson takes {}.", counted(lesson.minutes(), "minute")), gui.theme().muted);
  StepForm form(gui, lesson.steps[place]);
  const bool is_short = form.step.questions.empty() && form.step.points.empty() && form.step.pairs.empty();
  begin_scrolling(gui, notices, "The step", 1, is_short ? 8 * ImGui::GetFrameHeightWithSpacing() : gui.px(560));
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
    if (button(gui, is_up ? "Earlier" : "Later", false, width) &&
        lessons.edit([&](LessonFile& file) { std::swap(file.steps[place], file.steps[other]); })) {
      const char* sentence = is_up ? "It now comes before {}" : "It now comes after {}";
      notices.tell(fmt::format(fmt::runtime(sentence), quote(lesson.steps[std::exchange(place, other)].title)));
    }
    ImGui::EndDisabled();
    ImGui::SameLine();
  }
  const auto remove = [&](LessonFile& file) {
    file.steps.erase(file.steps.begin() + static_cast<std::ptrdiff_t>(place));
  };
  const bool is_removed = button(gui, "Remove", false, width) && lessons.edit(remove);
  ImGui::SameLine();
  if (button(gui, "Done", true, width) || is_removed) page = {.page = LessonForm::Page::steps};
}

}  // namespace monty::ui
