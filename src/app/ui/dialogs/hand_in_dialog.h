// Hand in: a student's games as one line.
#pragma once

#include "app/session/classes/student.h"
#include "app/session/notices.h"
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
  void make_offer();
  void take_offer();

  Gui& gui_;
  Host& host_;
  OpenDialog& dialogs_;
  Notices& notices_;
  Student& student_;
  Student::Offer offer_;
  bool corrects_ = false;
  /// A line may be selected or written down in place of being copied. So one that was signed here counts as handed in
  /// when the dialog closes.
  bool is_signed_ = false;
};

}  // namespace monty::ui
