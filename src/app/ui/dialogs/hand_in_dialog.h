// Hand in: a student's games as one line.
#pragma once

#include "app/session/notices.h"
#include "app/session/student.h"
#include "app/storage/host.h"
#include "app/ui/widgets/gui.h"
#include "app/ui/widgets/open_dialog.h"

namespace monty::ui {

class HandInDialog {
 public:
  HandInDialog(Gui& gui, Host& host, OpenDialog& dialogs, Notices& notices, Student& student)
      : gui_(gui), host_(host), dialogs_(dialogs), notices_(notices), student_(student) {}

  void draw();

 private:
  Gui& gui_;
  Host& host_;
  OpenDialog& dialogs_;
  Notices& notices_;
  Student& student_;
  std::optional<std::string> line_;
};

}  // namespace monty::ui
