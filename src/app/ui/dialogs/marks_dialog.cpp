#include "app/ui/dialogs/marks_dialog.h"

#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/frames.h"
#include "app/ui/widgets/notice_line.h"
#include "core/messages.h"

namespace monty::ui {
namespace {

void draw_mark(Gui& gui, const Marked& mark) {
  const Theme& theme = gui.theme();
  const Verdict& verdict = mark.verdict;
  ImGui::PushFont(gui.bold());
  words(gui,
        verdict.ok       ? tr("✓ {file} passes", mark.file)
        : verdict.unsure ? tr("? {file}: check by hand", mark.file)
                         : tr("× {file} fails", mark.file),
        verdict.ok || verdict.unsure ? theme.ink : theme.outside);
  ImGui::PopFont();
  ImGui::Indent(gui.px(20));
  for (const std::string& reason : verdict.reasons) words(gui, reason, theme.ink);
  for (const std::string& warning : verdict.warnings) words(gui, warning, theme.muted);
  ImGui::Unindent(gui.px(20));
}

void draw_list(Gui& gui, const HomeworkMarker& homework) {
  const double for_controls = (gui.has_large_targets() ? 330 : 260) + (homework.batch_count() > 1 ? 50 : 0);
  const float height = std::max(ImGui::GetIO().DisplaySize.y - gui.px(for_controls), gui.px(80));
  const auto count = static_cast<double>(homework.marks().size() + homework.files_waiting());
  if (ImGui::BeginChild("marks", {0, std::min(height, gui.px(150 + 60 * std::min(count, 5.0)))}, true)) {
    gui.outliner().begin_section(Section::Role::panel, tr("The marks"));
    for (const Marked& mark : homework.marks()) draw_mark(gui, mark);
  }
  ImGui::EndChild();
}

void draw_batches(Gui& gui, HomeworkMarker& homework) {
  if (homework.batch_count() < 2 || homework.is_busy()) return;
  std::vector<std::string> names;
  for (std::size_t number = 1; number <= homework.batch_count(); ++number)
    names.push_back(tr("Batch {number} of {total}", number, homework.batch_count()));
  ImGui::SetNextItemWidth(whole_line);
  if (const auto chosen = choice_box(gui, "batch", tr("Batch"), names, static_cast<int>(homework.batch_number())))
    homework.open_batch(static_cast<std::size_t>(*chosen));
}

}  // namespace

void MarksDialog::draw_buttons() {
  const float half = share_of_line(2);
  if (is_deleting_) {
    words(gui_, tr("Delete this batch's marks for good? The students' files are not touched."), gui_.theme().ink);
    if (button(gui_, "keep-them", tr("Keep them"), true, half)) is_deleting_ = false;
    ImGui::SameLine();
    if (button(gui_, "delete-them", tr("Delete them"), false, half)) homework_.delete_batch();
    return;
  }
  const float third = share_of_line(3);
  if (button(gui_, "add-files", tr("Add files…"), false, third)) files_.choose_files(FilePurpose::homework);
  ImGui::SameLine();
  ImGui::BeginDisabled(homework_.is_busy());
  if (button(gui_, "new-batch", tr("New batch…"), false, third)) {
    homework_.close();
    files_.choose_files(FilePurpose::homework);
  }
  ImGui::EndDisabled();
  ImGui::SameLine();
  if (button(gui_, "delete", tr("Delete…"), false, third)) is_deleting_ = true;

  const float width = homework_.lone_program() ? third : half;
  if (button(gui_, "close", tr("Close"), false, width)) homework_.close();
  ImGui::SameLine();
  if (homework_.lone_program()) {
    if (button(gui_, "open-as-code", tr("Open as code"), false, width) &&
        notices_.attempt([&] { program_.open(*homework_.lone_program()); }))
      homework_.close();
    ImGui::SameLine();
  }
  ImGui::BeginDisabled(homework_.is_busy());
  if (button(gui_, "save-as-csv", tr("Save as CSV"), true, width))
    exporter_.save_as_new("marks.csv", excel_text(marks_table(homework_.marks())));
  ImGui::EndDisabled();
}

void MarksDialog::draw() {
  if (!homework_.is_open()) is_deleting_ = false;
  // A chooser that Monty draws itself is a dialog too.
  if (!begin_dialog(gui_, "homework", tr("Homework"), homework_.is_open() && dialogs_.is(Dialog::none), 760)) return;
  draw_batches(gui_, homework_);
  words(gui_,
        homework_.is_busy() ? trn("Marking: {count} to go…", "Marking: {count} to go…", homework_.files_waiting())
                            : marks_summary(homework_.marks()),
        gui_.theme().ink);
  draw_list(gui_, homework_);
  if (bool is_lenient = homework_.is_lenient(); checkbox(gui_, "forgive-spacing", tr("Forgive spacing"), is_lenient))
    homework_.set_lenient(is_lenient);
  draw_notice_line(gui_, notices_);
  draw_buttons();
  ImGui::EndPopup();
}

}  // namespace monty::ui
