// A class's scores for a lesson at home, its common wrong answers, and its written answers to mark.
#pragma once

#include "app/export/exporter.h"
#include "app/session/gradebooks.h"
#include "app/ui/dialogs/file_dialog.h"
#include "app/ui/gradebook/gradebook_pages.h"
#include "app/ui/widgets/open_dialog.h"

namespace monty::ui {

class GradebookDialog {
 public:
  GradebookDialog(Gui& gui, OpenDialog& dialogs, Notices& notices, const Classes& classes, Gradebooks& gradebooks,
                  Exporter& exporter, FileDialog& files, std::function<void()> paste)
      : gui_(gui),
        dialogs_(dialogs),
        notices_(notices),
        classes_(classes),
        gradebooks_(gradebooks),
        exporter_(exporter),
        files_(files),
        paste_(std::move(paste)) {}

  void draw();

 private:
  void draw_chooser();
  void draw_tabs();
  void draw_question_chooser();
  void draw_empty();
  void draw_page();
  void draw_unread();
  void draw_class();
  void draw_buttons();
  std::string name_of(const Gradebooks::Listed& listed) const;
  void open(const Gradebooks::Listed& listed);
  /// The one whose page is open, or null.
  const GradedStudent* student() const;

  Gui& gui_;
  OpenDialog& dialogs_;
  Notices& notices_;
  const Classes& classes_;
  Gradebooks& gradebooks_;
  Exporter& exporter_;
  FileDialog& files_;
  std::function<void()> paste_;
  GradebookView view_;
  std::string shown_;         ///< The class and the lesson that the view is of
  bool is_deleting_ = false;  ///< It has been asked for, and waits to be confirmed
};

}  // namespace monty::ui
