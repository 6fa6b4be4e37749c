// The marks of a batch of homework, each with its reasons.
#pragma once

#include "app/export/exporter.h"
#include "app/session/editor/own_program.h"
#include "app/session/notices.h"
#include "app/storage/homework_marker.h"
#include "app/ui/dialogs/file_dialog.h"
#include "app/ui/widgets/gui.h"
#include "app/ui/widgets/open_dialog.h"

namespace monty::ui {

class MarksDialog {
 public:
  MarksDialog(Gui& gui, OpenDialog& dialogs, Notices& notices, OwnProgram& program, HomeworkMarker& homework,
              Exporter& exporter, FileDialog& files)
      : gui_(gui),
        dialogs_(dialogs),
        notices_(notices),
        program_(program),
        homework_(homework),
        exporter_(exporter),
        files_(files) {}

  void draw();

 private:
  void draw_buttons();

  Gui& gui_;
  OpenDialog& dialogs_;
  Notices& notices_;
  OwnProgram& program_;
  HomeworkMarker& homework_;
  Exporter& exporter_;
  FileDialog& files_;
  bool is_deleting_ = false;  ///< It has been asked for, and waits to be confirmed
};

}  // namespace monty::ui
