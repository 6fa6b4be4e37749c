// A student's dialog: the steps, an answer being written, and handing in. At home every move comes here first, so that
// none reaches a teacher's command.
#pragma once

#include <string>

#include "app/export/exporter.h"
#include "app/session/lessons/lessons.h"
#include "app/session/notices.h"
#include "app/session/stage_control.h"
#include "app/storage/host.h"
#include "app/ui/widgets/gui.h"
#include "app/ui/widgets/open_dialog.h"
#include "lab/lab.h"

namespace monty::ui {

class StudentDialog {
 public:
  StudentDialog(Gui& gui, Host& host, OpenDialog& dialogs, Lab& lab, Notices& notices, Lessons& lessons,
                StageControl& stage, Exporter& exporter)
      : gui_(gui),
        host_(host),
        dialogs_(dialogs),
        lab_(lab),
        notices_(notices),
        lessons_(lessons),
        stage_(stage),
        exporter_(exporter) {}

  /// Says whether the move is dealt with. At home that is so for all but those that change how the window looks.
  bool take(const std::string& move);
  void draw();

 private:
  enum class Page { steps, answer, hand_in, start_again };

  void open(Page page);
  void jump(std::size_t step);
  void draw_steps(const HomeLesson& home);
  void draw_answer(HomeLesson& home);
  /// Says whether a key was pressed.
  bool draw_keypad();
  void draw_hand_in(HomeLesson& home);
  void draw_start_again(HomeLesson& home);

  Gui& gui_;
  Host& host_;
  OpenDialog& dialogs_;
  Lab& lab_;
  Notices& notices_;
  Lessons& lessons_;
  StageControl& stage_;
  Exporter& exporter_;
  Page page_ = Page::steps;
  bool is_new_page_ = false;
  std::string answer_;
};

}  // namespace monty::ui
