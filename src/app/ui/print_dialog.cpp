#include "app/ui/print_dialog.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "app/ui/controls.h"
#include "app/ui/frames.h"
#include "app/ui/lesson_pages.h"
#include "app/ui/save_dialog.h"
#include "app/ui/screen.h"
#include "app/ui/setting_row.h"
#include "core/text.h"
#include "paper/printing.h"

namespace monty::ui {
namespace {

struct Handout {
  const char* key;  ///< In the file's name
  const char* label;
  const char* about;
};

/// In the order of `paper::Document`.
constexpr std::array<Handout, 3> handouts{
    {{"worksheet", "Worksheet", "For each student. It gives no answer away, and photocopies well."},
     {"key", "Key", "For you: the worksheet filled in, and the lesson's notes minute by minute."},
     {"slides", "Slides", "The title and every step, for a room without Monty."}}};

/// The one that is open, or else one about what is on the stage, or else the first.
int likeliest_lesson(const Desk& desk) {
  const std::vector<NamedLesson>& all = desk.shelf().all();
  const auto open = std::ranges::find(all, desk.shelf().current().name, &NamedLesson::name);
  if (open != all.end()) return static_cast<int>(open - all.begin());
  const auto about = lessons_about(desk.shelf(), desk.lab().kind().topic);
  return about.empty() ? 0 : static_cast<int>(about.front() - all.data());
}

void suggest_name(Screen& screen) {
  const PrintForm& form = screen.print;
  const std::filesystem::path lesson = screen.desk.shelf().all()[form.lesson].name;
  screen.form.name = fmt::format("{}-{}.pdf", lesson.stem().string(), handouts[form.document].key);
}

void draw_handouts(Screen& screen) {
  Gui& gui = screen.gui;
  PrintForm& form = screen.print;
  // Another window may have taken a lesson off the shelf.
  form.lesson = std::min(form.lesson, static_cast<int>(screen.desk.shelf().all().size()) - 1);
  const std::pair before{form.lesson, form.document};
  std::vector<std::string> titles;
  for (const auto& each : screen.desk.shelf().all()) titles.push_back(lesson_label(each));
  row_label(gui, "Lesson");
  form.lesson = choice_box(gui, "Lesson", titles, form.lesson).value_or(form.lesson);

  const float width = share_of_line(handouts.size());
  for (int document = 0; std::cmp_less(document, handouts.size()); ++document) {
    if (document > 0) ImGui::SameLine();
    if (toggle(gui, handouts[document].label, form.document == document, width)) form.document = document;
  }
  words(gui, handouts[form.document].about, gui.theme().muted);
  if (before != std::pair{form.lesson, form.document}) suggest_name(screen);

  ImGui::BeginDisabled(static_cast<paper::Document>(form.document) == paper::Document::slides);
  for (const Setting* setting : {&paper::setting::size, &paper::setting::versions}) {
    const auto value = setting_row(gui, *setting, form.settings);
    if (!value) continue;
    screen.desk.attempt([&] {
      Settings changed = form.settings;
      value->empty() ? changed.erase(*setting) : changed.set(*setting, *value);
      changed.check(*setting);
      form.settings = changed;
    });
  }
  ImGui::EndDisabled();
}

void print_to(Screen& screen, const std::filesystem::path& path) {
  PrintForm& form = screen.print;
  Desk& desk = screen.desk;
  if (screen.host.would_replace(path) && std::exchange(form.in_the_way, path) != path) return;
  paper::Order order{desk.shelf().all()[form.lesson].lesson, static_cast<paper::Document>(form.document), form.settings,
                     desk.lab().view().pictures};
  if (desk.start_printing(std::move(order), path)) screen.dialog = Dialog::none;
}

}  // namespace

void open_print_dialog(Screen& screen) {
  open_save_dialog(screen);
  screen.dialog = Dialog::print;
  screen.print.lesson = likeliest_lesson(screen.desk);
  screen.print.in_the_way.clear();
  suggest_name(screen);
}

void draw_print_dialog(Screen& screen) {
  Gui& gui = screen.gui;
  if (!begin_dialog(gui, "Print", screen.dialog == Dialog::print, 520)) return;
  draw_handouts(screen);
  const bool is_entered = draw_file_rows(screen, false);
  const std::filesystem::path path = chosen_path(screen, ".pdf");
  const bool replaces = path == screen.print.in_the_way;
  if (replaces)
    words(gui, path.filename().string() + " already exists. Replace it, or type another name.", gui.theme().ink);
  draw_notice_within(screen);

  ImGui::Separator();
  const float width = share_of_line(2);
  if (button(gui, "Cancel", false, width)) screen.dialog = Dialog::none;
  ImGui::SameLine();
  if (button(gui, replaces ? "Replace" : "Save PDF", true, width) || is_entered) print_to(screen, path);
  ImGui::EndPopup();
}

}  // namespace monty::ui
