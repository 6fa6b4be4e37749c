// The lesson's dialog: the lessons on offer, the steps, and a student's answers.
#pragma once

#include "app/export/exporter.h"
#include "app/session/lessons.h"
#include "app/session/notices.h"
#include "app/session/student.h"
#include "app/storage/host.h"
#include "app/ui/lesson/lesson_form.h"
#include "app/ui/lesson/step_list.h"
#include "app/ui/widgets/gui.h"
#include "app/ui/widgets/open_dialog.h"
#include "app/ui/widgets/shortcuts.h"
#include "lab/lab.h"

namespace monty::ui {

class LessonDialog {
 public:
  LessonDialog(Gui& gui, Host& host, OpenDialog& dialogs, Lab& lab, Notices& notices, Student& student,
               Lessons& lessons, Exporter& exporter, LessonForm& form, StepList& steps, const SendMove& send)
      : gui_(gui),
        host_(host),
        dialogs_(dialogs),
        lab_(lab),
        notices_(notices),
        student_(student),
        lessons_(lessons),
        exporter_(exporter),
        form_(form),
        steps_(steps),
        send_(send) {}

  /// Says whether the move was one that opens a page.
  bool open(std::string_view move);
  void draw();

 private:
  void close_with(const std::string& move);
  void draw_lessons_page();
  void draw_answer_page();
  void draw_hand_in_page();

  Gui& gui_;
  Host& host_;
  OpenDialog& dialogs_;
  Lab& lab_;
  Notices& notices_;
  Student& student_;
  Lessons& lessons_;
  Exporter& exporter_;
  LessonForm& form_;
  StepList& steps_;
  const SendMove& send_;
};

}  // namespace monty::ui
