// The list of a lesson's steps. It is on the projector, so it shows no note and no answer.
#pragma once

#include "app/export/exporter.h"
#include "app/session/lessons/lessons.h"
#include "app/session/notices.h"
#include "app/storage/host.h"
#include "app/ui/lesson/lesson_draft.h"
#include "app/ui/lesson/lesson_form.h"
#include "app/ui/widgets/gui.h"
#include "app/ui/widgets/open_dialog.h"
#include "app/ui/widgets/shortcuts.h"
#include "lab/lab.h"

namespace monty::ui {

class LessonFields;

class StepList {
 public:
  StepList(Gui& gui, Host& host, OpenDialog& dialogs, Lab& lab, Notices& notices, Lessons& lessons, Exporter& exporter,
           LessonForm& form, const SendMove& send)
      : gui_(gui),
        host_(host),
        dialogs_(dialogs),
        lab_(lab),
        notices_(notices),
        lessons_(lessons),
        exporter_(exporter),
        form_(form),
        send_(send) {}

  void draw(LessonDraft& draft);
  /// The kinds of step that the list has no button for.
  void draw_new_step_page();

 private:
  using Turn = void (LessonShelf::*)();

  struct ListCommand {
    std::string_view key;
    std::string text;
    std::string help;
    std::function<void()> run;
    bool is_enabled = true;
  };

  const LessonFile& listed_lesson() const { return lessons_.shelf().current().lesson; }
  std::size_t showing_place() const;
  void jump_to(std::size_t place);
  void add_step(const std::function<LessonStep()>& make);
  std::function<void(LessonFile&)> draw_row(LessonFields& fields, std::size_t place, int start);
  std::function<void(LessonFile&)> draw_rows(LessonFields& fields, float rows_kept);
  /// These return Undo or Redo if one was asked for, which waits until the list has been drawn.
  Turn draw_undo(float width);
  Turn draw_title(LessonFields& fields);
  void save_lesson();
  std::vector<ListCommand> teacher_commands();

  Gui& gui_;
  Host& host_;
  OpenDialog& dialogs_;
  Lab& lab_;
  Notices& notices_;
  Lessons& lessons_;
  Exporter& exporter_;
  LessonForm& form_;
  const SendMove& send_;
};

}  // namespace monty::ui
