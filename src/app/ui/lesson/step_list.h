// The list of a lesson's steps. It is on the projector, so it shows no note and no answer.
#pragma once

#include "app/export/exporter.h"
#include "app/session/lessons.h"
#include "app/session/notices.h"
#include "app/storage/host.h"
#include "app/ui/dialogs/share_dialog.h"
#include "app/ui/lesson/lesson_form.h"
#include "app/ui/widgets/gui.h"
#include "app/ui/widgets/open_dialog.h"
#include "app/ui/widgets/shortcuts.h"
#include "lab/lab.h"

namespace monty::ui {

class StepList {
 public:
  StepList(Gui& gui, Host& host, OpenDialog& dialogs, Lab& lab, Notices& notices, Lessons& lessons, Exporter& exporter,
           ShareDialog& share, LessonForm& form, const SendMove& send)
      : gui_(gui),
        host_(host),
        dialogs_(dialogs),
        lab_(lab),
        notices_(notices),
        lessons_(lessons),
        exporter_(exporter),
        share_(share),
        form_(form),
        send_(send) {}

  void draw();

 private:
  struct ListCommand {
    const char* key;
    std::string text;
    std::string help;
    std::function<void()> run;
    bool is_enabled = true;
  };

  const LessonFile& listed_lesson() const;
  std::size_t showing_place() const;
  void jump_to(std::size_t place);
  void add_step(const std::function<LessonStep()>& make);
  std::function<void(LessonFile&)> draw_row(std::size_t place, int start);
  void draw_rows(float rows_kept);
  void draw_undo(float width);
  void draw_title();
  void save_lesson();
  std::vector<ListCommand> teacher_commands();
  std::vector<ListCommand> student_list_commands();

  Gui& gui_;
  Host& host_;
  OpenDialog& dialogs_;
  Lab& lab_;
  Notices& notices_;
  Lessons& lessons_;
  Exporter& exporter_;
  ShareDialog& share_;
  LessonForm& form_;
  const SendMove& send_;
};

}  // namespace monty::ui
