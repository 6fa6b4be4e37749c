// Print: a lesson's worksheet, key or slides, saved as PDF.
#pragma once

#include "app/export/exporter.h"
#include "app/session/lessons/lessons.h"
#include "app/session/notices.h"
#include "app/storage/host.h"
#include "app/ui/dialogs/file_dialog.h"
#include "app/ui/dialogs/file_name.h"
#include "app/ui/widgets/gui.h"
#include "app/ui/widgets/open_dialog.h"
#include "lab/lab.h"

namespace monty::ui {

class PrintDialog {
 public:
  PrintDialog(Gui& gui, OpenDialog& dialogs, Lab& lab, Notices& notices, Lessons& lessons, Exporter& exporter,
              FileDialog& files)
      : gui_(gui),
        dialogs_(dialogs),
        lab_(lab),
        notices_(notices),
        lessons_(lessons),
        exporter_(exporter),
        files_(files) {}

  void open();
  /// With the key chosen.
  void open_on_key();
  void draw();

 private:
  int likeliest_lesson() const;
  void suggest_name();
  void draw_handouts();
  void print_to(const std::filesystem::path& path);

  Gui& gui_;
  OpenDialog& dialogs_;
  Lab& lab_;
  Notices& notices_;
  Lessons& lessons_;
  Exporter& exporter_;
  FileDialog& files_;
  int lesson_ = 0;
  int document_ = 0;
  Settings settings_;
  FileName file_;
};

}  // namespace monty::ui
