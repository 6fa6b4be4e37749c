// The two menus: the topic's scenes, and the commands that have no button of their own.
#include <fmt/core.h>

#include "app/ui/controls.h"
#include "app/ui/frames.h"
#include "app/ui/screen.h"
#include "lab/home.h"

namespace monty::ui {
namespace {

void end_menu(Screen& screen) {
  const bool is_closed = screen.gui.is_compact() && button(screen.gui, "Close", false, whole_line);
  if (is_closed || is_clicked_away()) screen.dialog = Dialog::none;
  ImGui::EndPopup();
}

void choose(Screen& screen, const std::string& move) {
  screen.dialog = Dialog::none;
  send(screen, move);
}

void draw_scenes(Screen& screen) {
  Gui& gui = screen.gui;
  const SceneKind& current = screen.desk.lab().kind();
  if (button(gui, "All experiments", true, whole_line)) choose(screen, "home");
  if (!current.topic.empty()) heading(gui, current.topic);
  const float width = share_of_line(2);
  int column = 0;
  for (const SceneKind* kind : scenes_of(current.topic)) {
    if (column++ % 2 > 0) ImGui::SameLine();
    if (toggle(gui, fmt::format("{}##{}", kind->label, kind->name), kind == &current, width)) {
      choose(screen, with_argument(lab_move::go, kind->name));
    }
  }
}

void draw_more(Screen& screen) {
  const Desk& desk = screen.desk;
  const auto item = [&](const char* text, const char* move, std::optional<bool> is_on = {}) {
    if (menu_item(screen.gui, text, key_for(screen.host, move), is_on)) choose(screen, move);
  };
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, screen.gui.px(2)});
  if (screen.gui.is_compact()) {
    if (desk.can_hand_in() && !desk.lesson().is_alone()) item("Hand in", "hand-in");
    item("Save picture", "export");
    item("Share", "share");
    item("Help", "help");
  }
  item("Open a file…", "open");
  item("Lessons…", "lessons");
  item("Print…", "print");
  item("Mark homework…", "mark");
  item("Your own pictures…", "pictures");
  if (desk.lesson().step()) item("End the lesson", lesson_move::end);
  ImGui::Separator();
  item("Full screen", "full-screen", screen.host.is_full_screen());
  item("Dark theme", "theme", desk.lab().view().theme == &dark_theme);
  item("Sound", "sound", desk.preferences().has_sound);
  item("Reduced motion", "motion", desk.lab().view().calm);
  if (!screen.gui.is_compact()) {
    item("Larger text", "zoom in");
    item("Smaller text", "zoom out");
  }
  ImGui::PopStyleVar();
}

}  // namespace

void draw_menus(Screen& screen) {
  if (begin_menu(screen.gui, "Scenes", screen.dialog == Dialog::scenes, 380, 0)) {
    draw_scenes(screen);
    end_menu(screen);
  }
  if (begin_menu(screen.gui, "More", screen.dialog == Dialog::more, 290, 1)) {
    draw_more(screen);
    end_menu(screen);
  }
}

}  // namespace monty::ui
