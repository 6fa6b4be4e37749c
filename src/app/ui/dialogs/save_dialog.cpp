#include "app/ui/dialogs/save_dialog.h"

#include <utility>

#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/frames.h"
#include "app/ui/widgets/notice_line.h"
#include "app/ui/widgets/setting_row.h"
#include "core/messages.h"
#include "core/text.h"

namespace monty::ui {
namespace {

void draw_formats(Gui& gui, std::string& name) {
  constexpr std::array<Choice, 5> formats{{{"PNG", translatable("A picture, for slides and reports")},
                                           {"SVG", translatable("A drawing that stays sharp at any size")},
                                           {"PDF", translatable("A drawing for print, and for LaTeX")},
                                           {"GIF", translatable("An animation")},
                                           {"CSV", translatable("The numbers, for a spreadsheet")}}};
  const float width = share_of_line(formats.size());
  for (const auto& [format, help] : formats) {
    const std::string ending = "." + lower(format);
    if (toggle(gui, format, std::string(format), lower(name).ends_with(ending), width)) {
      name = std::filesystem::path(name).replace_extension(ending).string();
    }
    hint(gui, translated(help));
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
    if (checkbox(gui, flag->name, translated(flag->label), is_on)) is_on ? look.set(*flag, "") : look.erase(*flag);
    if (!gui.is_compact() && flag == &setting::bare) ImGui::SameLine();
  }
}

}  // namespace

/// The stage, as the form would have it look.
Recipe SaveDialog::wanted() const {
  Recipe recipe = recipe_;
  for (const Setting* setting : view_settings()) {
    look_.has(*setting) ? recipe.settings.set(*setting, look_.text(*setting)) : recipe.settings.erase(*setting);
  }
  return recipe;
}

void SaveDialog::draw_preview() {
  const float spare =
      ImGui::GetIO().DisplaySize.y - ImGui::GetFrameHeightWithSpacing() * (shows_options_ ? 13.0F : 7.5F);
  const int width = static_cast<int>(std::min(ImGui::GetContentRegionAvail().x, gui_.px(520)));
  const int height = static_cast<int>(std::clamp(spare, gui_.px(100), gui_.px(292)));
  if (Recipe recipe = wanted(); recipe != previewed_ && width > 16) {
    notices_.attempt([&] {
      const Image image = exporter_.preview(recipe, width, height);
      preview_ = std::make_unique<Texture>(image.width, image.height);
      preview_->put(image);
    });
    previewed_ = std::move(recipe);
  }
  if (preview_) picture(gui_, *preview_, tr("A preview of the picture"));
}

void SaveDialog::draw_options() {
  const float width = share_of_line(2);
  if (toggle(gui_, "size-and-look", tr("Size and look"), shows_options_, width)) {
    shows_options_ = !shows_options_;
    previewed_.reset();
  }
  ImGui::SameLine();
  if (button(gui_, "copy-as-command", tr("Copy as command"), false, width)) {
    const std::string ending = std::filesystem::path(file_.name).extension().string();
    exporter_.copy_command(wanted(), ending.empty() ? ".png" : ending);
    dialogs_.close();
  }
  if (shows_options_) draw_look(gui_, look_);
}

void SaveDialog::save() {
  if (exporter_.start(wanted(), file_.path(".png"), false)) dialogs_.close();
}

void SaveDialog::draw_form() {
  draw_preview();
  // A phone's keyboard would rise over the preview.
  const bool is_entered = file_.draw(gui_, files_, ImGui::IsWindowAppearing() && !gui_.has_large_targets());
  draw_formats(gui_, file_.name);
  draw_options();
  draw_notice_line(gui_, notices_);

  ImGui::Separator();
  const float width = share_of_line(3);
  if (button(gui_, "cancel", tr("Cancel"), false, width)) dialogs_.close();
  ImGui::SameLine();
  if (button(gui_, "copy", tr("Copy"), false, width) && exporter_.copy_picture(wanted())) dialogs_.close();
  hint(gui_, tr("Put the picture on the clipboard, to paste into a document"));
  ImGui::SameLine();
  if (button(gui_, "save", tr("Save"), true, width) || is_entered) save();
}

void SaveDialog::draw_question() {
  words(gui_, tr("{file} already exists. Enter replaces it, and Esc keeps it.", exporter_.pending->path.string()),
        gui_.theme().ink);
  const float width = share_of_line(2);
  const bool keeps = button(gui_, "keep-it", tr("Keep it"), false, width);
  ImGui::SameLine();
  // The Enter that asked for the export must not also answer the question.
  const bool replaces =
      button(gui_, "replace", tr("Replace"), true, width) || (gui_.key() == "return" && !ImGui::IsWindowAppearing());
  if (!keeps && !replaces) return;
  const PendingExport pending = *std::exchange(exporter_.pending, std::nullopt);
  if (!keeps) pending.replace();
}

void SaveDialog::open() {
  recipe_ = lab_.recipe();
  look_ = recipe_.settings;
  file_ = FileName(exporter_.suggested_path());
  shows_options_ = false;
  drop_textures();
  dialogs_.show(Dialog::save_picture);
  notices_.dismiss();
}

void SaveDialog::draw() {
  if (begin_dialog(gui_, "save-picture", tr("Save picture"), dialogs_.is(Dialog::save_picture), 560)) {
    draw_form();
    ImGui::EndPopup();
  }
  if (begin_dialog(gui_, "replace-the-file", tr("Replace the file?"), exporter_.pending.has_value(), 440)) {
    draw_question();
    ImGui::EndPopup();
  }
}

}  // namespace monty::ui
