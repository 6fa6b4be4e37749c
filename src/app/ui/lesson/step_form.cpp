#include "app/ui/lesson/step_form.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "app/ui/lesson/question_form.h"
#include "app/ui/lesson/scene_form.h"
#include "core/messages.h"
#include "core/text.h"
#include "lab/catalogue.h"
#include "lesson/boards.h"

namespace monty::ui {
namespace {

void draw_reveal(LessonFields& fields, LessonStep& step) {
  const int when = step.reveal ? 2 : std::ranges::count(step.moves, lab_move::reveal) > 0 ? 1 : 0;
  const auto chosen =
      fields.choice("answers", tr("Answers"),
                    {tr("Hidden until you press Reveal"), tr("Shown by Next"), tr("Shown from the start")}, when);
  if (!chosen) return;
  std::erase(step.moves, lab_move::reveal);
  if (*chosen == 1) step.moves.emplace_back(lab_move::reveal);
  step.reveal = *chosen == 2;
}

void draw_repeats(LessonFields& fields, LessonStep& step) {
  const bool has_own_vote = !step.questions.empty() && !step.questions.front().choices.empty();
  std::vector<std::string> ids{""};
  std::vector<std::string> labels{has_own_vote ? tr("No earlier vote") : tr("The lesson's first vote")};
  int number = 0;
  for (const LessonStep& other : fields.lesson.steps) {
    number += other.omit ? 0 : 1;
    if (!takes_a_new_vote(other)) continue;
    ids.push_back(other.id);
    labels.push_back(other.omit ? other.title : fmt::format("{}.  {}", number, other.title));
  }
  const auto current = (std::ranges::find(ids, step.repeats) - ids.begin()) % std::ssize(ids);
  if (const auto chosen = fields.choice("repeats", tr("Repeats"), labels, static_cast<int>(current)))
    step.repeats = ids[*chosen];
}

void draw_points(LessonFields& fields, LessonStep& step) {
  fields.list("point", translatable("Point {number}"), step.points, most_points, {&step});
}

void draw_rules(LessonFields& fields, LessonStep& step) {
  fields.list("rule", translatable("Rule {number}"), step.pairs, most_points, {&step});
}

/// A step has a grid while it has a row.
void draw_grid(LessonFields& fields, LessonStep& step) {
  TallyGrid grid = step.tally.value_or(TallyGrid{});
  const auto emptied = fields.list("row", translatable("Row {number}"), grid.rows, most_list_items);
  if (emptied && *emptied < std::ssize(grid.expect)) grid.expect.erase(grid.expect.begin() + *emptied);
  if (!grid.rows.empty()) {
    fields.count(tr("Boxes"), {"boxes", tr("Boxes in each row"), "", true}, grid.boxes, most_grid_boxes);
    hint(fields.gui, tr("With none, a row is one wide space for tally marks"));
    fields.list("total", translatable("Total {number}"), grid.totals, most_grid_totals);
    fields.text(tr("Hint"), {"hint", tr("Hint"), tr("What to write in the boxes")}, grid.hint, {&step});
    words(fields.gui, tr("For the key, what to expect in each row:"), fields.gui.theme().muted);
    fields.list("expect", translatable("In row {number}"), grid.expect, grid.rows.size(), {&step});
  }
  step.tally = grid.rows.empty() ? std::nullopt : std::optional(std::move(grid));
}

bool is_question_with_answer(const LessonStep& step) {
  return step.scene == board::question && !step.questions.empty() &&
         (!step.questions.front().answer.empty() || !step.questions.front().number.empty());
}

void draw_questions(LessonFields& fields, LessonStep& step) {
  const bool had_answer = is_question_with_answer(step);
  std::optional<std::size_t> removed;
  for (std::size_t place = 0; place < step.questions.size(); ++place) {
    ImGui::PushID(step.questions[place].id.c_str());
    if (!draw_question_fields(fields, step, place)) removed = place;
    ImGui::PopID();
  }
  if (removed) step.questions.erase(step.questions.begin() + static_cast<std::ptrdiff_t>(*removed));
  // Next shows an answer once there is one, and spends no press on a question with none.
  if (is_question_with_answer(step) != had_answer) {
    std::erase(step.moves, lab_move::reveal);
    if (!had_answer && !step.reveal) step.moves.emplace_back(lab_move::reveal);
  }
  fields.after_control("questions", removed.has_value());
  heading(fields.gui, tr("A new question, for the worksheet and for home"));
  ImGui::SetNextItemWidth(whole_line);
  fields.bare_value({"a-new-question", tr("A new question"), tr("Type it, and press Enter")}, "",
                    [&](const std::string& typed) {
                      if (!typed.empty()) step.questions.push_back({typed});
                    });
  fields.after_control("a-new-question", false);
}

void draw_step_fields(LessonFields& fields, LessonStep& step, const LessonStep& kept) {
  fields.text(tr("Title"), {"title", tr("Title")}, step.title);
  fields.count(tr("Minutes"), {"minutes", tr("Minutes"), "", true}, step.minutes, most_step_minutes);
  fields.text(tr("Note"), {"note", tr("Note"), tr("Only you see it")}, step.note);
  if (!find_scene(step.scene).secret.empty()) draw_reveal(fields, step);
  if (step.scene == board::vote_again) draw_repeats(fields, step);
  if (step.scene == board::recap) draw_points(fields, step);
  if (step.scene == board::pairs) draw_rules(fields, step);
  draw_main_settings(fields, step, kept);
  draw_questions(fields, step);

  ImGui::Dummy({0, fields.gui.px(4)});
  const std::string scene = step.scene;
  if (fields.unfolds("fold scene", tr("The scene and its settings"))) draw_scene_fields(fields, step, kept);
  if (fields.unfolds("fold moves", tr("What Next does"))) draw_move_fields(fields, step);
  if (scene != board::pairs && fields.unfolds("fold rules", tr("Rules for pairs, on the worksheet")))
    draw_rules(fields, step);
  if (fields.unfolds("fold grid", tr("A grid for results, on the worksheet"))) draw_grid(fields, step);
  if (scene != board::recap && fields.unfolds("fold points", tr("Points to make, in your notes")))
    draw_points(fields, step);
}

/// Says whether the page is done with.
bool draw_step_commands(Gui& gui, Notices& notices, Lessons& lessons, const std::string& id) {
  const auto& steps = lessons.shelf().current().lesson.steps;
  const auto place = static_cast<std::size_t>(std::ranges::find(steps, id, &LessonStep::id) - steps.begin());
  if (place == steps.size()) return true;
  const float width = share_of_line(4);
  for (const bool is_up : {true, false}) {
    const std::size_t other = is_up ? place - 1 : place + 1;
    ImGui::BeginDisabled(other >= steps.size());
    if (button(gui, is_up ? "earlier" : "later", is_up ? tr("Earlier") : tr("Later"), false, width)) {
      const std::string title = quote(steps[other].title);
      if (lessons.edit([&](LessonFile& file) { std::swap(file.steps[place], file.steps[other]); }))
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
  return button(gui, "done", tr("Done"), true, width) || is_removed;
}

}  // namespace

void draw_step_page(Gui& gui, Notices& notices, Lessons& lessons, LessonForm& page, LessonDraft& draft) {
  LessonFields fields(gui, notices, lessons, draft);
  const auto step = std::ranges::find(fields.lesson.steps, page.step, &LessonStep::id);
  if (step != fields.lesson.steps.end()) {
    const LessonStep& kept = *std::ranges::find(draft.kept.lesson.steps, page.step, &LessonStep::id);
    words(gui,
          trn("The whole lesson takes {count} minute.", "The whole lesson takes {count} minutes.",
              draft.kept.lesson.minutes()),
          gui.theme().muted);
    ImGui::PushID(page.step.c_str());
    const float rows = fields.has_unkept() ? 2 : 1;
    begin_scrolling(gui, notices, "step", tr("The step"), rows,
                    gui.px(590) - rows * ImGui::GetFrameHeightWithSpacing());
    draw_step_fields(fields, *step, kept);
    ImGui::EndChild();
    ImGui::PopID();
    fields.draw_unkept();
    fields.commit();
  }
  if (draw_step_commands(gui, notices, lessons, page.step)) page = {.page = LessonForm::Page::steps};
}

}  // namespace monty::ui
