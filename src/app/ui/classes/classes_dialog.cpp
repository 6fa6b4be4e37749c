#include "app/ui/classes/classes_dialog.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "app/ui/classes/comparison_view.h"
#include "app/ui/classes/whose_dialog.h"
#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/fitted_text.h"
#include "app/ui/widgets/frames.h"
#include "app/ui/widgets/notice_line.h"
#include "app/ui/widgets/style.h"
#include "core/messages.h"

namespace monty::ui {
namespace {

/// With no text beside it, though a screen reader has its name. Says whether it was pressed.
bool class_tick(Gui& gui, const std::string& key, std::string name, bool is_on) {
  const bool is_clicked = ImGui::Checkbox(("##" + key).c_str(), &is_on);
  const Control control{.role = Control::Role::checkbox, .key = key, .name = std::move(name), .is_on = is_on};
  return gui.outliner().note(control).has_value() || is_clicked;
}

}  // namespace

void ClassesDialog::survey() {
  classes_.keep();
  classes_.kept().catch_up();
  days_ = classes_.kept().days();
  summaries_.clear();
  for (const ClassEntry& entry : classes_.kept().all()) {
    const auto count = static_cast<std::size_t>(std::ranges::count(days_, entry.id, &ClassDay::id));
    const std::string summary = !date_.empty() ? results_summary(classes_.results({entry.id, date_}))
                                : count > 0    ? trn("{count} day of results", "{count} days of results", count)
                                               : "";
    if (!summary.empty()) summaries_[entry.id] = summary;
  }
}

std::vector<ComparedClass> ClassesDialog::ticked() const {
  std::vector<ComparedClass> all;
  for (const ClassDay& day : days_) {
    if (unticked_.contains(day.id) || (!date_.empty() && day.date != date_)) continue;
    const std::string name = classes_.kept().name(day.id);
    all.push_back({name, day.date, date_.empty() ? classes_.label(day) : name, classes_.results(day)});
  }
  return all;
}

void ClassesDialog::save_csv() {
  notices_.attempt([&] {
    exporter_.save_as_new(date_.empty() ? "classes.csv" : fmt::format("classes-{}.csv", date_),
                          excel_text(classes_table(ticked(), lessons_.shelf())));
  });
}

void ClassesDialog::draw_dates() {
  std::set<std::string, std::greater<>> known{classes_.today(), classes_.in_use().date, date_, ""};
  for (const ClassDay& day : days_) known.insert(day.date);
  // With a year of dates, all of them together must still be near the top.
  std::vector<std::string> dates(known.begin(), known.end());
  std::ranges::rotate(dates, dates.end() - 1);
  std::vector<std::string> names;
  names.reserve(dates.size());
  for (const std::string& date : dates)
    names.push_back(date.empty() ? tr("All days") : date == classes_.today() ? tr("Today") : date);
  row_label(gui_, tr("Day"));
  const auto place = static_cast<int>(std::ranges::find(dates, date_) - dates.begin());
  if (const auto chosen = choice_box(gui_, "day", tr("Day"), names, place)) {
    date_ = dates[static_cast<std::size_t>(*chosen)];
    survey();
  }
}

void ClassesDialog::draw_class(const ClassEntry& entry) {
  const std::string name = classes_.kept().name(entry.id);
  const ClassDay day{entry.id, date_.empty() ? classes_.today() : date_};
  const auto key = [&](std::string_view part) { return fmt::format("{} {}", part, entry.number); };
  const float square = ImGui::GetFrameHeight();
  const float gap = ImGui::GetStyle().ItemSpacing.x;
  const float use_width = gui_.px(gui_.is_compact() ? 68 : 84);
  const float summary_width = gui_.is_compact() ? 0 : gui_.px(250);
  const std::string summary = summaries_.contains(entry.id) ? summaries_.at(entry.id) : tr("No results");

  const bool is_ticked = !unticked_.contains(entry.id);
  if (class_tick(gui_, key("tick"), tr("Include {name}", name), is_ticked))
    is_ticked ? void(unticked_.insert(entry.id)) : void(unticked_.erase(entry.id));
  ImGui::SameLine();
  const float left = ImGui::GetCursorPosX();
  const float width = ImGui::GetContentRegionAvail().x - use_width - square - 2 * gap;
  ImGui::SetNextItemWidth(width - summary_width);
  if (entry.id == newest_) {
    gui_.focus_next_field();
    newest_.clear();
  }
  draw_class_name(gui_, classes_.kept(), entry);
  if (!gui_.is_compact()) {
    ImGui::SameLine();
    ImGui::Dummy({summary_width - gap, square});
    ImGui::PushStyleColor(ImGuiCol_Text, to_imgui(gui_.theme().muted));
    draw_fitted(gui_, summary, ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), Overflow::shrunk);
    ImGui::PopStyleColor();
    gui_.outliner().note({.role = Control::Role::text, .name = summary});
  }
  ImGui::SameLine();
  if (day == classes_.in_use() ? toggle(gui_, key("use"), tr("In use"), true, use_width)
                               : named_button(gui_, key("use"), tr("Use"), tr("Use {name}", name), use_width)) {
    control_.choose(day);
    if (classes_.in_use() == day) dialogs_.close();
  }
  ImGui::SameLine();
  if (named_button(gui_, key("delete"), "×", tr("Delete {name}…", name), square)) doomed_ = entry.id;
  hint(gui_, tr("Delete this day's results, or the whole class"));
  if (gui_.is_compact()) {
    ImGui::SetCursorPos({left, ImGui::GetCursorPosY() - gui_.px(6)});
    words(gui_, summary, gui_.theme().muted);
  }
}

void ClassesDialog::draw_list() {
  draw_dates();
  // A copy, since renaming reads the list again.
  for (const ClassEntry& entry : std::vector(classes_.kept().all())) draw_class(entry);
  const float half = share_of_line(2);
  if (button(gui_, "new-class", tr("New class"), false, half)) newest_ = classes_.kept().add();
  ImGui::SameLine();
  if (button(gui_, "next-class", tr("Next class"), false, half)) {
    dialogs_.close();
    control_.next_class();
  }

  const auto is_ticked = [this](const auto& entry) { return !unticked_.contains(entry.first); };
  ImGui::BeginDisabled(std::ranges::none_of(summaries_, is_ticked));
  if (button(gui_, "compare", tr("Compare and pool"), false, half)) {
    notices_.dismiss();
    notices_.attempt([&] { comparisons_ = compare_classes(ticked(), lessons_.shelf()); });
  }
  hint(gui_, tr("The ticked classes' votes and tables, beside each other and added up"));
  ImGui::SameLine();
  if (button(gui_, "save-as-csv", tr("Save as CSV"), false, half)) save_csv();
  hint(gui_, tr("The ticked classes' results, for a spreadsheet"));
  ImGui::EndDisabled();

  heading(gui_, tr("Another machine, or a backup"));
  words(gui_,
        tr("One file holds your classes, lessons, marks, pictures, programs and settings. Opening it adds to what is "
           "there."),
        gui_.theme().muted);
  if (button(gui_, "save-everything", tr("Save everything"), false, half)) {
    notices_.attempt([&] {
      const File file = backup_.save();
      exporter_.save_as_new(file.name, file.bytes);
    });
  }
  ImGui::SameLine();
  if (button(gui_, "open-everything", tr("Open such a file…"), false, half)) {
    dialogs_.close();
    files_.choose_files(FilePurpose::open);
  }
  draw_notice_line(gui_, notices_);
  if (button(gui_, "close", tr("Close"), false, whole_line)) dialogs_.close();
}

void ClassesDialog::draw_deletion() {
  const std::string name = classes_.kept().name(doomed_);
  words(gui_, tr("Delete the results of {name} for good? No other class is touched.", name), gui_.theme().ink);
  bool is_answered = button(gui_, "keep-them", tr("Keep them"), true, whole_line);
  if (!date_.empty() && summaries_.contains(doomed_) &&
      button(gui_, "delete-day", tr("Delete those of {date}", date_), false, whole_line)) {
    control_.remove_day({doomed_, date_});
    is_answered = true;
  }
  if (button(gui_, "delete-class", tr("Delete the class, all its days and its gradebooks"), false, whole_line)) {
    control_.remove_class(doomed_);
    is_answered = true;
  }
  if (!is_answered) return;
  doomed_.clear();
  survey();
}

void ClassesDialog::draw_comparisons() {
  const float below = gui_.px(gui_.has_large_targets() ? 170 : 150) + (notices_.current() ? gui_.px(50) : 0);
  const float tallest = std::max(ImGui::GetIO().DisplaySize.y - below, gui_.px(80));
  if (ImGui::BeginChild("comparisons", {0, std::min(tallest, std::max(height_, gui_.px(80)))})) {
    gui_.outliner().begin_section(Section::Role::panel, tr("The classes' results"));
    for (const Comparison& comparison : comparisons_) draw_comparison(gui_, comparison);
    height_ = ImGui::GetCursorPosY();
  }
  ImGui::EndChild();
  draw_notice_line(gui_, notices_);
  const float third = share_of_line(3);
  if (button(gui_, "back", tr("Back"), false, third)) comparisons_.clear();
  ImGui::SameLine();
  if (button(gui_, "save-as-csv", tr("Save as CSV"), false, third)) save_csv();
  ImGui::SameLine();
  if (button(gui_, "close", tr("Close"), true, third)) dialogs_.close();
}

void ClassesDialog::draw() {
  if (dialogs_.is(Dialog::classes) && !classes_.is_present()) dialogs_.close();
  const bool is_open = dialogs_.is(Dialog::classes);
  if (!std::exchange(was_open_, is_open) && is_open) {
    date_ = classes_.in_use().date;
    doomed_.clear();
    comparisons_.clear();
    survey();
    unticked_.clear();
    for (const ClassEntry& entry : classes_.kept().all()) {
      if (classes_.kept().is_copy(entry)) unticked_.insert(entry.id);
    }
  }
  const bool compares = !comparisons_.empty();
  if (!begin_dialog(gui_, "classes", compares ? tr("Classes compared") : tr("Classes"), is_open, compares ? 860 : 680))
    return;
  compares ? draw_comparisons() : !doomed_.empty() ? draw_deletion() : draw_list();
  ImGui::EndPopup();
}

}  // namespace monty::ui
