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
  words(gui, verdict.ok ? fmt::format("✓ {} passes", mark.file) : fmt::format("× {} fails", mark.file),
        verdict.ok ? theme.ink : theme.outside);
  ImGui::PopFont();
  ImGui::Indent(gui.px(20));
  for (const std::string& reason : verdict.reasons) words(gui, reason, theme.ink);
  for (const std::string& warning : verdict.warnings) words(gui, warning, theme.muted);
  ImGui::Unindent(gui.px(20));
}

void draw_list(Gui& gui, const std::vector<Marked>& marks, std::size_t count) {
  const float height = std::max(ImGui::GetIO().DisplaySize.y - gui.px(gui.has_large_targets() ? 260 : 220), gui.px(80));
  if (ImGui::BeginChild("marks", {0, std::min(height, gui.px(150 + 60 * std::min(static_cast<double>(count), 5.0)))},
                        true)) {
    gui.outliner().begin_section(Section::Role::panel, "The marks");
    for (const Marked& mark : marks) draw_mark(gui, mark);
  }
  ImGui::EndChild();
}

}  // namespace

void draw_marks_dialog(Screen& screen) {
  Desk& desk = screen.desk;
  Gui& gui = screen.gui;
  MarkingPile& pile = desk.homework;
  if (!begin_dialog(gui, "Homework", !pile.empty(), 760)) return;
  const auto passed = std::ranges::count_if(pile.marks(), [](const Marked& mark) { return mark.verdict.ok; });
  words(gui,
        pile.is_busy() ? fmt::format("Marking {} of {}…", pile.marks().size() + 1, pile.size())
                       : fmt::format("{} of {} passed. Drop more files to add them.", passed, pile.size()),
        gui.theme().ink);
  draw_list(gui, pile.marks(), pile.size());
  if (bool is_lenient = pile.is_lenient(); checkbox(gui, "Forgive spacing", is_lenient)) pile.set_lenient(is_lenient);
  draw_notice_within(screen);

  const bool is_one_program = pile.size() == 1 && names_a_program(pile.first().name.string());
  const float width = share_of_line(is_one_program ? 3 : 2);
  bool is_done = button(gui, "Close", false, width);
  ImGui::SameLine();
  if (is_one_program && button(gui, "Open as code", false, width))
    is_done = desk.attempt([&] { desk.open_source(pile.first()); });
  if (is_one_program) ImGui::SameLine();
  ImGui::BeginDisabled(pile.is_busy());
  if (button(gui, "Save as CSV", true, width)) desk.save_as_new("marks.csv", excel_text(marks_table(pile.marks())));
  ImGui::EndDisabled();
  if (is_done) pile = {};
  ImGui::EndPopup();
}

}  // namespace monty::ui
