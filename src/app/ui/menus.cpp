#include "app/ui/menus.h"

#include <fmt/core.h>

#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/frames.h"
#include "lab/catalogue.h"

namespace monty::ui {

void Menus::end_menu() {
  const bool is_closed = gui_.is_compact() && button(gui_, "Close", false, whole_line);
  if (is_closed || is_clicked_away()) dialogs_.close();
  ImGui::EndPopup();
}

void Menus::choose(const std::string& move) {
  dialogs_.close();
  send_(move);
}

void Menus::draw_scenes() {
  const SceneKind& current = lab_.kind();
  if (button(gui_, "All experiments", true, whole_line)) choose("home");
  if (current.topic != nullptr) heading(gui_, topic_label(current));
  const float width = share_of_line(2);
  int column = 0;
  for (const SceneKind* kind : scenes_of(current.topic)) {
    if (column++ % 2 > 0) ImGui::SameLine();
    if (toggle(gui_, fmt::format("{}##{}", kind->label, kind->name), kind == &current, width)) {
      choose(with_argument(lab_move::go, kind->name));
    }
  }
}

void Menus::draw_more() {
  const auto item = [&](const char* text, const char* move, std::optional<bool> is_on = {}) {
    if (menu_item(gui_, text, key_for(host_, move), is_on)) choose(move);
  };
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, gui_.px(2)});
  if (gui_.is_compact()) {
    if (student_.can_hand_in() && !lessons_.running().is_alone()) item("Hand in", "hand-in");
    item("Save picture", "export");
    item("Share", "share");
    item("Help", "help");
  }
  item("Open a file…", "open");
  item("Lessons…", "lessons");
  item("Print…", "print");
  item("Mark homework…", "mark");
  item("Your own pictures…", "pictures");
  if (lessons_.running().step()) item("End the lesson", lesson_move::end);
  ImGui::Separator();
  item("Full screen", "full-screen", host_.is_full_screen());
  item("Dark theme", "theme", lab_.view().theme == &dark_theme);
  item("Sound", "sound", preferences_.get().has_sound);
  item("Reduced motion", "motion", lab_.view().calm);
  if (!gui_.is_compact()) {
    item("Larger text", "zoom in");
    item("Smaller text", "zoom out");
  }
  ImGui::PopStyleVar();
}

void Menus::draw() {
  if (begin_menu(gui_, "Scenes", dialogs_.is(Dialog::scenes), 380, 0)) {
    draw_scenes();
    end_menu();
  }
  if (begin_menu(gui_, "More", dialogs_.is(Dialog::more), 290, 1)) {
    draw_more();
    end_menu();
  }
}

}  // namespace monty::ui
