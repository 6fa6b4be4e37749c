#include "app/ui/menus.h"

#include "app/ui/student/student_bar.h"
#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/frames.h"
#include "core/messages.h"
#include "lab/catalogue.h"

namespace monty::ui {

void Menus::end_menu() {
  const bool is_closed = gui_.is_compact() && button(gui_, "close", tr("Close"), false, whole_line);
  if (is_closed || is_clicked_away()) dialogs_.close();
  ImGui::EndPopup();
}

void Menus::choose(const std::string& move) {
  dialogs_.close();
  send_(move);
}

void Menus::draw_scenes() {
  const SceneKind& current = lab_.kind();
  if (button(gui_, "home", tr("All experiments"), true, whole_line)) choose("home");
  if (current.topic != nullptr) heading(gui_, translated(topic_label(current)));
  const float width = share_of_line(2);
  int column = 0;
  for (const SceneKind* kind : scenes_of(current.topic)) {
    if (column++ % 2 > 0) ImGui::SameLine();
    if (toggle(gui_, kind->name, translated(kind->label), kind == &current, width)) {
      choose(with_argument(lab_move::go, kind->name));
    }
  }
}

void Menus::item(const std::string& text, const char* move, std::optional<bool> is_on) {
  if (menu_item(gui_, move, text, key_for(host_, move), is_on)) choose(move);
}

void Menus::draw_teachers_items() {
  if (gui_.is_compact()) {
    if (student_.can_hand_in()) item(tr("Hand in"), "hand-in");
    item(tr("Next class"), "next-class");
    item(tr("Save picture"), "export");
    item(tr("Share"), "share");
    item(tr("Help"), "help");
  }
  item(tr("Open a file…"), "open");
  item(tr("Lessons…"), "lessons");
  item(tr("Classes and backup…"), "classes");
  item(tr("Print…"), "print");
  item(tr("Gradebook…"), "gradebook");
  item(tr("Mark homework…"), "mark");
  item(tr("Your own pictures…"), "pictures");
  if (lessons_.running().step()) item(tr("End the lesson"), lesson_move::end);
}

void Menus::draw_more() {
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, gui_.px(2)});
  if (lessons_.at_home() == nullptr) {
    draw_teachers_items();
  } else {
    item(tr("Hand in"), student_move::hand_in);
  }
  ImGui::Separator();
  item(tr("Full screen"), "full-screen", host_.is_full_screen());
  item(tr("Dark theme"), "theme", lab_.view().theme == &dark_theme);
  item(tr("Sound"), "sound", preferences_.get().has_sound);
  item(tr("Reduced motion"), "motion", lab_.view().calm);
  if (!gui_.is_compact()) {
    item(tr("Larger text"), "zoom in");
    item(tr("Smaller text"), "zoom out");
  }
  ImGui::PopStyleVar();
}

void Menus::draw() {
  if (begin_menu(gui_, "scenes", tr("Scenes"), dialogs_.is(Dialog::scenes), 380, 0)) {
    draw_scenes();
    end_menu();
  }
  if (begin_menu(gui_, "more", tr("More"), dialogs_.is(Dialog::more), 290, 1)) {
    draw_more();
    end_menu();
  }
}

}  // namespace monty::ui
