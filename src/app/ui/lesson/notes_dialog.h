// The three ways for a teacher to read the notes without showing them. It shows none itself.
#pragma once

#include "app/session/lessons/lessons.h"
#include "app/session/notices.h"
#include "app/storage/host.h"
#include "app/ui/dialogs/print_dialog.h"
#include "app/ui/dialogs/share_dialog.h"
#include "app/ui/widgets/gui.h"
#include "app/ui/widgets/open_dialog.h"

namespace monty::ui {

class NotesDialog {
 public:
  NotesDialog(Gui& gui, Host& host, OpenDialog& dialogs, Notices& notices, const Lessons& lessons, ShareDialog& share,
              PrintDialog& print)
      : gui_(gui), host_(host), dialogs_(dialogs), notices_(notices), lessons_(lessons), share_(share), print_(print) {}

  void draw();

 private:
  Gui& gui_;
  Host& host_;
  OpenDialog& dialogs_;
  Notices& notices_;
  const Lessons& lessons_;
  ShareDialog& share_;
  PrintDialog& print_;
};

}  // namespace monty::ui
