// Save picture: a preview, the file's name and format, how it should look, and the question before a file is replaced.
#include "app/ui/save_dialog.h"

#include <utility>

#include "app/ui/controls.h"
#include "app/ui/frames.h"
#include "app/ui/screen.h"
#include "app/ui/setting_row.h"
#include "core/text.h"

namespace monty::ui {
namespace {

/// The stage, as the form would have it look.
Recipe wanted(const SaveForm& form) {
  Recipe recipe = form.stage;
  for (const Setting* setting : view_settings()) {
    form.look.has(*setting) ? recipe.settings.set(*setting, form.look.text(*setting)) : recipe.settings.erase(*setting);
  }
  return recipe;
}

void draw_preview(Screen& screen) {
  SaveForm& form = screen.form;
  const Gui& gui = screen.gui;
  const float spare =
      ImGui::GetIO().DisplaySize.y - ImGui::GetFrameHeightWithSpacing() * (form.shows_options ? 13.0F : 7.5F);
  const int width = static_cast<int>(std::min(ImGui::GetContentRegionAvail().x, gui.px(520)));
  const int height = static_cast<int>(std::clamp(spare, gui.px(100), gui.px(292)));
  if (Recipe recipe = wanted(form); recipe != form.previewed && width > 16) {
    screen.desk.attempt([&] {
      const Image image = screen.desk.preview(recipe, width, height);
      form.preview = std::make_unique<Texture>(image.width, image.height);
      form.preview->put(image);
    });
    form.previewed = std::move(recipe);
  }
  if (form.preview) picture(screen.gui, *form.preview, "A preview of the picture");
}

void draw_formats(Gui& gui, std::string& name) {
  constexpr std::array<std::array<const char*, 2>, 5> formats{{{"PNG", "A picture, for slides and reports"},
                                                               {"SVG", "A drawing that stays sharp at any size"},
                                                               {"PDF", "A drawing for print, and for LaTeX"},
                                                               {"GIF", "An animation"},
                                                               {"CSV", "The numbers, for a spreadsheet"}}};
  const float width = share_of_line(formats.size());
  for (const auto& [format, help] : formats) {
    const std::string ending = "." + lower(format);
    if (toggle(gui, format, lower(name).ends_with(ending), width)) {
      name = std::filesystem::path(name).replace_extension(ending).string();
    }
    hint(gui, help);
    ImGui::SameLine();
  }
  ImGui::NewLine();
}

void draw_look(Gui& gui, Settings& look) {
  for (const Setting* setting : {&setting::size, &setting::theme, &setting::part, &setting::title}) {
    if (const auto value = setting_row(gui, *setting, look)) {
      value->empty() ? look.erase(*setting) : look.set(*setting, *value);
    }
  }
  for (const Setting* flag : {&setting::bare, &setting::hide_answers}) {
    bool is_on = look.has(*flag);
    if (checkbox(gui, std::string(flag->label), is_on)) is_on ? look.set(*flag, "") : look.erase(*flag);
    if (!gui.is_compact() && flag == &setting::bare) ImGui::SameLine();
  }
}

void draw_options(Screen& screen) {
  SaveForm& form = screen.form;
  const float width = share_of_line(2);
  if (toggle(screen.gui, "Size and look", form.shows_options, width)) {
    form.shows_options = !form.shows_options;
    form.previewed.reset();
  }
  ImGui::SameLine();
  if (button(screen.gui, "Copy as command", false, width)) {
    const std::string ending = std::filesystem::path(form.name).extension().string();
    copy_command(screen, wanted(form), ending.empty() ? ".png" : ending);
    screen.dialog = Dialog::none;
  }
  if (form.shows_options) draw_look(screen.gui, form.look);
}

void save(Screen& screen) {
  if (screen.desk.start_export(wanted(screen.form), chosen_path(screen, ".png"), false)) screen.dialog = Dialog::none;
}

void draw_form(Screen& screen) {
  Gui& gui = screen.gui;
  SaveForm& form = screen.form;
  draw_preview(screen);
  // A phone's keyboard would rise over the preview.
  const bool is_entered = draw_file_rows(screen, ImGui::IsWindowAppearing() && !gui.has_large_targets());
  draw_formats(gui, form.name);
  draw_options(screen);
  draw_notice_within(screen);

  ImGui::Separator();
  const float width = share_of_line(3);
  if (button(gui, "Cancel", false, width)) screen.dialog = Dialog::none;
  ImGui::SameLine();
  if (button(gui, "Copy", false, width) && screen.desk.copy_picture(wanted(form))) screen.dialog = Dialog::none;
  hint(gui, "Put the picture on the clipboard, to paste into a document");
  ImGui::SameLine();
  if (button(gui, "Save", true, width) || is_entered) save(screen);
}

void draw_question(Screen& screen) {
  Desk& desk = screen.desk;
  Gui& gui = screen.gui;
  words(gui, desk.pending_export->path.string() + " already exists. Enter replaces it, and Esc keeps it.",
        gui.theme().ink);
  const float width = share_of_line(2);
  const bool keeps = button(gui, "Keep it", false, width);
  ImGui::SameLine();
  // The Enter that asked for the export must not also answer the question.
  const bool replaces = button(gui, "Replace", true, width) || (gui.key() == "return" && !ImGui::IsWindowAppearing());
  if (!keeps && !replaces) return;
  PendingExport pending = *std::exchange(desk.pending_export, std::nullopt);
  if (!keeps) desk.start_export(std::move(pending.recipe), pending.path, true);
}

}  // namespace

bool draw_file_rows(Screen& screen, bool takes_focus) {
  Gui& gui = screen.gui;
  SaveForm& form = screen.form;
  row_label(gui, "File");
  if (takes_focus) gui.focus_next_field();
  const bool is_entered = live_field(gui, {"File"}, form.name).is_entered;
  if (form.folder) {
    row_label(gui, "Folder");
    if (button(gui, "Change…")) screen.host.choose_file(screen, Errand::export_folder);
    ImGui::SameLine();
    words(gui, form.folder->string(), gui.theme().muted);
  }
  return is_entered;
}

std::filesystem::path chosen_path(const Screen& screen, std::string_view ending) {
  std::filesystem::path path = screen.form.folder.value_or("") / screen.form.name;
  if (!path.has_extension() && path.has_filename()) path += ending;
  return path;
}

void open_save_dialog(Screen& screen) {
  const auto path = screen.desk.suggested_path();
  const Recipe stage = screen.desk.lab().recipe();
  screen.form = {stage, stage.settings, path.has_parent_path() ? std::optional(path.parent_path()) : std::nullopt,
                 path.filename().string()};
  screen.dialog = Dialog::save_picture;
  screen.desk.dismiss_notice();
}

void draw_save_dialogs(Screen& screen) {
  if (begin_dialog(screen.gui, "Save picture", screen.dialog == Dialog::save_picture, 560)) {
    draw_form(screen);
    ImGui::EndPopup();
  }
  if (begin_dialog(screen.gui, "Replace the file?", screen.desk.pending_export.has_value(), 440)) {
    draw_question(screen);
    ImGui::EndPopup();
  }
}

}  // namespace monty::ui
