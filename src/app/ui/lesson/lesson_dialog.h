// The lesson's dialog: the lessons on offer, a lesson's steps, and the forms that edit them.
#pragma once

#include "app/session/lessons/lessons.h"
#include "app/session/notices.h"
#include "app/ui/lesson/lesson_draft.h"
#include "app/ui/lesson/lesson_form.h"
#include "app/ui/lesson/step_list.h"
#include "app/ui/widgets/gui.h"
#include "app/ui/widgets/open_dialog.h"
#include "app/ui/widgets/shortcuts.h"
#include "lab/lab.h"

namespace monty::ui {

class LessonDialog {
 public:
  LessonDialog(Gui& gui, OpenDialog& dialogs, Lab& lab, Notices& notices, Lessons& lessons, LessonForm& form,
               StepList& steps, const SendMove& send)
      : gui_(gui),
        dialogs_(dialogs),
        lab_(lab),
        notices_(notices),
        lessons_(lessons),
        form_(form),
        steps_(steps),
        send_(send) {}

  /// Says whether the move was one that opens a page.
  bool open(std::string_view move);
  void draw();

 private:
  void close_with(const std::string& move);
  void create(const LessonFile& lesson);
  void draw_lessons_page();

  Gui& gui_;
  OpenDialog& dialogs_;
  Lab& lab_;
  Notices& notices_;
  Lessons& lessons_;
  LessonForm& form_;
  StepList& steps_;
  const SendMove& send_;
  LessonDraft draft_;
};

}  // namespace monty::ui
