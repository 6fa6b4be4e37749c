#include "app/ui/dialogs/picture_dialogs.h"

#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/frames.h"
#include "core/messages.h"
#include "core/text.h"
#include "topics/doors/view/set/pictures.h"

namespace monty::ui {
namespace {

/// In the order of `PictureRole`.
constexpr std::array<Choice, 3> picture_roles{
    {{"doors", translatable("Doors")}, {"goat", translatable("Goat")}, {"car", translatable("Car")}}};

}  // namespace

void PictureDialogs::draw_role(PictureRole role) {
  const Pictures pictures = pictures_in(lab_.view());
  const int index = static_cast<int>(role);
  const bool is_own =
      role == PictureRole::doors ? pictures.doors != nullptr : !pictures.prize(role == PictureRole::car).is_ours;
  ImGui::PushID(index);
  heading(gui_, translated(picture_roles[index].label));
  const float width = share_of_line(3);
  if (toggle(gui_, "built-in", tr("Built-in"), !is_own, width)) pictures_.use_built_in(role);
  ImGui::SameLine();
  if (toggle(gui_, "choose", tr("Choose…"), is_own, width)) {
    dialogs_.close();
    files_.choose_files(std::array{FilePurpose::doors, FilePurpose::goat, FilePurpose::car}[index]);
  }
  if (role == PictureRole::doors && pictures.doors) {
    ImGui::SameLine();
    if (button(gui_, "adjust", tr("Adjust…"), false, width)) {
      pictures_.outlines = DoorOutlines{pictures.doors->picture(), pictures.doors->doorways()};
      dialogs_.close();
    }
  }
  ImGui::PopID();
}

void PictureDialogs::draw_question() {
  const std::string text =
      tr("{file} has no recipe, so it is not a figure that Monty can reopen. The game can use it as:",
         quote(pictures_.unplaced.front().picture.file.filename().string()));
  words(gui_, text, gui_.theme().ink);
  const float width = share_of_line(4);
  std::optional<PictureRole> chosen;
  for (const PictureRole role : {PictureRole::doors, PictureRole::goat, PictureRole::car}) {
    const auto& [key, label] = picture_roles[static_cast<int>(role)];
    if (button(gui_, key, translated(label), true, width)) chosen = role;
    ImGui::SameLine();
  }
  if (!button(gui_, "cancel", tr("Cancel"), false, width) && !chosen) return;
  if (chosen) pictures_.use(*chosen, std::move(pictures_.unplaced.front()));
  pictures_.unplaced.pop_front();
}

void PictureDialogs::draw() {
  if (begin_dialog(gui_, "pictures", tr("Your own pictures"), dialogs_.is(Dialog::pictures), 460)) {
    words(gui_, tr("PNG, JPEG, WebP, GIF, BMP, TIFF or SVG. You can also drop them on the window."),
          gui_.theme().muted);
    for (const PictureRole role : {PictureRole::doors, PictureRole::goat, PictureRole::car}) draw_role(role);
    if (button(gui_, "done", tr("Done"), false, whole_line)) dialogs_.close();
    ImGui::EndPopup();
  }
  if (begin_dialog(gui_, "picture-role", tr("What is this picture?"),
                   !pictures_.unplaced.empty() && !pictures_.outlines, 460)) {
    draw_question();
    ImGui::EndPopup();
  }
}

}  // namespace monty::ui
