// The bars round the stage. A wide screen has the way home and the commands, then the topic's scenes and the lesson. A
// phone has menus in place of tabs, and the rest within reach of a thumb.
#pragma once

#include "app/session/classes/student.h"
#include "app/session/lessons/lessons.h"
#include "app/storage/host.h"
#include "app/ui/lesson/lesson_bar.h"
#include "app/ui/panel/panel.h"
#include "app/ui/widgets/gui.h"
#include "app/ui/widgets/shortcuts.h"
#include "lab/lab.h"

namespace monty::ui {

class Bars {
 public:
  Bars(Gui& gui, Host& host, Lab& lab, Student& student, Classes& classes, Lessons& lessons, Panel& panel,
       LessonBar& lesson_bar, const SendMove& send)
      : gui_(gui),
        host_(host),
        lab_(lab),
        student_(student),
        classes_(classes),
        lessons_(lessons),
        panel_(panel),
        lesson_bar_(lesson_bar),
        send_(send) {}

  struct Command {
    std::string move;
    std::string text;
    std::string help;
    std::optional<bool> is_on;
  };

  /// `opacity` is below 1 while they fade in full screen.
  void draw(const Layout& layout, float opacity);
  /// The free room in the top bar.
  Rect gap_in_top() const { return gap_in_top_; }

 private:
  void draw_commands(const std::vector<Command>& commands, float after = 0);
  std::vector<Command> reveal_command() const;
  std::vector<Command> settings_command() const;
  std::vector<Command> student_commands() const;
  void draw_scenes_button(std::string_view text, float width = 0);
  float class_width(double most) const;
  void draw_class_button(float width);
  void go(const SceneKind& kind);
  bool is_home() const;
  void draw_top(Rect area);
  void draw_tabs(Rect area);
  void draw_bottom(Rect area);
  void draw_compact(const Layout& layout);
  std::vector<Command> leave_command() const;
  void draw_at_home(const Layout& layout);
  void draw_compact_at_home(const Layout& layout);

  Gui& gui_;
  Host& host_;
  Lab& lab_;
  Student& student_;
  Classes& classes_;
  Lessons& lessons_;
  Panel& panel_;
  LessonBar& lesson_bar_;
  const SendMove& send_;
  Rect gap_in_top_;
};

}  // namespace monty::ui
