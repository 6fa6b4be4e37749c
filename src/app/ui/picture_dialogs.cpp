// Choosing your own doors, goat and car, and saying what a dropped picture is for.
#include "app/ui/controls.h"
#include "app/ui/frames.h"
#include "app/ui/screen.h"
#include "core/text.h"

namespace monty::ui {
namespace {

constexpr std::array role_names{"Doors", "Goat", "Car"};

void draw_role(Screen& screen, PictureRole role) {
  Gui& gui = screen.gui;
  Desk& desk = screen.desk;
  const Pictures& pictures = desk.lab().view().pictures;
  const int index = static_cast<int>(role);
  const bool is_own =
      role == PictureRole::doors ? pictures.doors != nullptr : !pictures.prize(role == PictureRole::car).is_ours;
  ImGui::PushID(index);
  heading(gui, role_names[index]);
  const float width = share_of_line(3);
  if (toggle(gui, "Built-in", !is_own, width)) desk.use_built_in(role);
  ImGui::SameLine();
  if (toggle(gui, "Choose…", is_own, width)) {
    screen.dialog = Dialog::none;
    screen.host.choose_file(screen, std::array{Errand::doors, Errand::goat, Errand::car}[index]);
  }
  if (role == PictureRole::doors && pictures.doors) {
    ImGui::SameLine();
    if (button(gui, "Adjust…", false, width)) {
      desk.marking = Marking{pictures.doors->picture(), pictures.doors->doorways()};
      screen.dialog = Dialog::none;
    }
  }
  ImGui::PopID();
}

void draw_question(Screen& screen) {
  Desk& desk = screen.desk;
  const std::string text = quote(desk.unplaced_pictures.front().picture.file.filename().string()) +
                           " has no recipe, so it is not a figure that Monty can reopen. The game can use it as:";
  words(screen.gui, text, screen.gui.theme().ink);
  const float width = share_of_line(4);
  std::optional<PictureRole> chosen;
  for (const PictureRole role : {PictureRole::doors, PictureRole::goat, PictureRole::car}) {
    if (button(screen.gui, role_names[static_cast<int>(role)], true, width)) chosen = role;
    ImGui::SameLine();
  }
  if (!button(screen.gui, "Cancel", false, width) && !chosen) return;
  if (chosen) desk.use_picture(*chosen, std::move(desk.unplaced_pictures.front()));
  desk.unplaced_pictures.pop_front();
}

}  // namespace

void draw_picture_dialogs(Screen& screen) {
  Gui& gui = screen.gui;
  if (begin_dialog(gui, "Your own pictures", screen.dialog == Dialog::pictures, 460)) {
    words(gui, "PNG, JPEG, WebP, GIF, BMP, TIFF or SVG. You can also drop them on the window.", gui.theme().muted);
    for (const PictureRole role : {PictureRole::doors, PictureRole::goat, PictureRole::car}) draw_role(screen, role);
    if (button(gui, "Done", false, whole_line)) screen.dialog = Dialog::none;
    ImGui::EndPopup();
  }
  if (begin_dialog(gui, "What is this picture?", !screen.desk.unplaced_pictures.empty() && !screen.desk.marking, 460)) {
    draw_question(screen);
    ImGui::EndPopup();
  }
}

}  // namespace monty::ui
