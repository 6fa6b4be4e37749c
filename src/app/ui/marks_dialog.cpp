// The marks of a batch of homework, each with its reasons.
#include <fmt/core.h>

#include "app/ui/controls.h"
#include "app/ui/frames.h"
#include "app/ui/screen.h"
#include "core/text.h"

namespace monty::ui {
namespace {

void draw_mark(Gui& gui, const Marked& mark) {
  const Theme& theme = gui.theme();
  const Verdict& verdict = mark.verdict;
  ImGui::PushFont(gui.bold());
  words(gui,
        verdict.ok       ? fmt::format("✓ {} passes", mark.file)
        : verdict.unsure ? fmt::format("? {}: check by hand", mark.file)
                         : fmt::format("× {} fails", mark.file),
        verdict.ok || verdict.unsure ? theme.ink : theme.outside);
  ImGui::PopFont();
  ImGui::Indent(gui.px(20));
  for (const std::string& reason : verdict.reasons) words(gui, reason, theme.ink);
  for (const std::string& warning : verdict.warnings) words(gui, warning, theme.muted);
  ImGui::Unindent(gui.px(20));
}

void draw_list(Gui& gui, const MarkingPile& pile) {
  const double for_controls = (gui.has_large_targets() ? 330 : 260) + (pile.batch_count() > 1 ? 50 : 0);
  const float height = std::max(ImGui::GetIO().DisplaySize.y - gui.px(for_controls), gui.px(80));
  const auto count = static_cast<double>(pile.marks().size() + pile.files_waiting());
  if (ImGui::BeginChild("marks", {0, std::min(height, gui.px(150 + 60 * std::min(count, 5.0)))}, true)) {
    gui.outliner().begin_section(Section::Role::panel, "The marks");
    for (const Marked& mark : pile.marks()) draw_mark(gui, mark);
  }
  ImGui::EndChild();
}

void draw_batches(Gui& gui, MarkingPile& pile) {
  if (pile.batch_count() < 2 || pile.is_busy()) return;
  std::vector<std::string> names;
  for (std::size_t number = 1; number <= pile.batch_count(); ++number)
    names.push_back(fmt::format("Batch {} of {}", number, pile.batch_count()));
  ImGui::SetNextItemWidth(whole_line);
  if (const auto chosen = choice_box(gui, "Batch", names, static_cast<int>(pile.batch_number())))
    pile.open_batch(static_cast<std::size_t>(*chosen));
}

void draw_buttons(Screen& screen, MarkingPile& pile) {
  Desk& desk = screen.desk;
  Gui& gui = screen.gui;
  const float half = share_of_line(2);
  if (screen.is_deleting_marks) {
    words(gui, "Delete this batch's marks for good? The students' files are not touched.", gui.theme().ink);
    if (button(gui, "Keep them", true, half)) screen.is_deleting_marks = false;
    ImGui::SameLine();
    if (button(gui, "Delete them", false, half)) pile.delete_batch();
    return;
  }
  const float third = share_of_line(3);
  if (button(gui, "Add files…", false, third)) screen.host.choose_file(screen, Errand::homework);
  ImGui::SameLine();
  ImGui::BeginDisabled(pile.is_busy());
  if (button(gui, "New batch…", false, third)) {
    pile.close();
    screen.host.choose_file(screen, Errand::homework);
  }
  ImGui::EndDisabled();
  ImGui::SameLine();
  if (button(gui, "Delete…", false, third)) screen.is_deleting_marks = true;

  const float width = pile.lone_program() ? third : half;
  if (button(gui, "Close", false, width)) pile.close();
  ImGui::SameLine();
  if (pile.lone_program()) {
    if (button(gui, "Open as code", false, width) && desk.attempt([&] { desk.open_source(*pile.lone_program()); }))
      pile.close();
    ImGui::SameLine();
  }
  ImGui::BeginDisabled(pile.is_busy());
  if (button(gui, "Save as CSV", true, width)) desk.save_as_new("marks.csv", excel_text(marks_table(pile.marks())));
  ImGui::EndDisabled();
}

}  // namespace

void draw_marks_dialog(Screen& screen) {
  Gui& gui = screen.gui;
  MarkingPile& pile = screen.desk.homework;
  if (!pile.is_open()) screen.is_deleting_marks = false;
  // A chooser that Monty draws itself is a dialog too.
  if (!begin_dialog(gui, "Homework", pile.is_open() && screen.dialog == Dialog::none, 760)) return;
  draw_batches(gui, pile);
  words(gui, pile.is_busy() ? fmt::format("Marking: {} to go…", pile.files_waiting()) : marks_summary(pile.marks()),
        gui.theme().ink);
  draw_list(gui, pile);
  if (bool is_lenient = pile.is_lenient(); checkbox(gui, "Forgive spacing", is_lenient)) pile.set_lenient(is_lenient);
  draw_notice_within(screen);
  draw_buttons(screen, pile);
  ImGui::EndPopup();
}

}  // namespace monty::ui
