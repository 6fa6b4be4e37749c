// Export: the file's name and format, how the figure should look, and the question before a file is replaced.
#include <imgui.h>
#include <imgui_stdlib.h>

#include <utility>

#include "app/ui/controls.h"
#include "app/ui/screen.h"
#include "core/text.h"

namespace monty::ui {
namespace {

void draw_formats(const Gui& gui, std::string& name) {
  row_label(gui, "Format");
  const float width = share_of_line(4);
  for (const std::string format : {"PNG", "SVG", "GIF", "CSV"}) {
    const std::string ending = "." + lower(format);
    if (button(gui, format, lower(name).ends_with(ending), width))
      name = std::filesystem::path(name).replace_extension(ending).string();
    ImGui::SameLine();
  }
  ImGui::NewLine();
}

void draw_look(Gui& gui, Settings& look) {
  row_label(gui, setting::size.label);
  const float width = share_of_line(4);
  std::string size = look.has(setting::size) ? look.text(setting::size) : "";
  ImGui::SetNextItemWidth(width);
  ImGui::InputTextWithHint("##size", "default", &size);
  for (const char* usual : {"1280x720", "1920x1080", "3840x2160"}) {
    ImGui::SameLine();
    if (button(gui, usual, size == usual, width)) size = usual;
  }
  size.empty() ? look.erase(setting::size) : look.set(setting::size, size);

  for (const Setting* setting : {&setting::theme, &setting::part, &setting::title}) {
    if (const auto value = setting_row(gui, *setting, look))
      value->empty() ? look.erase(*setting) : look.set(*setting, *value);
  }
  row_label(gui, "");
  for (const Setting* flag : {&setting::bare, &setting::hide_answers}) {
    bool is_on = look.has(*flag);
    if (ImGui::Checkbox(std::string(flag->label).c_str(), &is_on)) is_on ? look.set(*flag, "") : look.erase(*flag);
    ImGui::SameLine();
  }
  ImGui::NewLine();
}

/// The stage, as the form would have it look.
Recipe wanted(const Screen& screen) {
  const ExportForm& form = screen.form;
  Recipe recipe = screen.desk.lab().recipe();
  for (const Setting* setting : view_settings()) {
    form.look.has(*setting) ? recipe.settings.set(*setting, form.look.text(*setting)) : recipe.settings.erase(*setting);
  }
  return recipe;
}

void save(Screen& screen) {
  std::filesystem::path path = screen.form.folder / screen.form.name;
  if (!path.has_extension() && path.has_filename()) path += ".png";
  if (screen.desk.start_export(wanted(screen), path, false)) screen.dialog = Dialog::none;
}

void draw_form(Screen& screen) {
  Gui& gui = screen.gui;
  ExportForm& form = screen.form;
  gui.need_letters(form.name + form.folder.string());
  row_label(gui, "File");
  if (ImGui::IsWindowAppearing()) focus_next_field();
  ImGui::InputText("##name", &form.name, ImGuiInputTextFlags_AutoSelectAll);
  const bool is_entered = ImGui::IsItemDeactivated() && screen.enter_pressed;
  row_label(gui, "Folder");
  if (button(gui, "Change…")) open_file_chooser(screen, Errand::export_folder);
  ImGui::SameLine();
  words(form.folder.string(), gui.theme().muted);
  draw_formats(gui, form.name);
  if (!lower(form.name).ends_with(".csv")) draw_look(gui, form.look);
  if (screen.desk.notice() && screen.desk.notice()->is_error) words(screen.desk.notice()->text, gui.theme().outside);

  ImGui::Separator();
  const float width = share_of_line(3);
  if (button(gui, "Copy as command", false, width)) {
    const std::string ending = std::filesystem::path(form.name).extension().string();
    copy_command(screen, wanted(screen), ending.empty() ? ".png" : ending);
    screen.dialog = Dialog::none;
  }
  ImGui::SameLine();
  if (button(gui, "Cancel", false, width)) screen.dialog = Dialog::none;
  ImGui::SameLine();
  if (button(gui, "Save", true, width) || is_entered) save(screen);
}

void draw_question(Screen& screen) {
  Desk& desk = screen.desk;
  const std::string text = desk.pending_export->path.string() + " already exists. Enter replaces it, and Esc keeps it.";
  screen.gui.need_letters(text);
  words(text, screen.gui.theme().ink);
  const float width = share_of_line(2);
  const bool keeps = button(screen.gui, "Keep it", false, width);
  ImGui::SameLine();
  // The Enter that asked for the export must not also answer the question.
  const bool replaces =
      button(screen.gui, "Replace", true, width) || (screen.enter_pressed && !ImGui::IsWindowAppearing());
  if (!keeps && !replaces) return;
  PendingExport pending = *std::exchange(desk.pending_export, std::nullopt);
  if (!keeps) desk.start_export(std::move(pending.recipe), pending.path, true);
}

}  // namespace

void open_export_dialog(Screen& screen) {
  const auto path = screen.desk.suggested_path();
  screen.form = {screen.desk.lab().recipe().settings, path.parent_path(), path.filename().string()};
  screen.dialog = Dialog::export_figure;
  screen.desk.dismiss_notice();
}

void draw_export_dialogs(Screen& screen) {
  if (begin_dialog(screen.gui, "Export", screen.dialog == Dialog::export_figure, 560)) {
    draw_form(screen);
    ImGui::EndPopup();
  }
  if (begin_dialog(screen.gui, "Replace the file?", screen.desk.pending_export.has_value(), 440)) {
    draw_question(screen);
    ImGui::EndPopup();
  }
}

}  // namespace monty::ui
