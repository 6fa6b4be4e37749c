// The two menus: the topic's scenes, and the commands that have no button of their own.
#pragma once

#include "app/session/classes/student.h"
#include "app/session/lessons/lessons.h"
#include "app/storage/host.h"
#include "app/storage/preferences.h"
#include "app/ui/widgets/gui.h"
#include "app/ui/widgets/open_dialog.h"
#include "app/ui/widgets/shortcuts.h"
#include "lab/lab.h"

namespace monty::ui {

class Menus {
 public:
  Menus(Gui& gui, Host& host, OpenDialog& dialogs, Lab& lab, UserPreferences& preferences, Student& student,
        Lessons& lessons, const SendMove& send)
      : gui_(gui),
        host_(host),
        dialogs_(dialogs),
        lab_(lab),
        preferences_(preferences),
        student_(student),
        lessons_(lessons),
        send_(send) {}

  void draw();

 private:
  void end_menu();
  void choose(const std::string& move);
  void draw_scenes();
  void item(const std::string& text, const char* move, std::optional<bool> is_on = {});
  void draw_teachers_items();
  void draw_more();

  Gui& gui_;
  Host& host_;
  OpenDialog& dialogs_;
  Lab& lab_;
  UserPreferences& preferences_;
  Student& student_;
  Lessons& lessons_;
  const SendMove& send_;
};

}  // namespace monty::ui
