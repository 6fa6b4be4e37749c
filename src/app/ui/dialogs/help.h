// Help: what each part of the window is for, with a button that tries it, and then the keys.
#pragma once

#include "app/storage/host.h"
#include "app/ui/widgets/gui.h"
#include "app/ui/widgets/open_dialog.h"
#include "app/ui/widgets/shortcuts.h"
#include "lab/lab.h"

namespace monty::ui {

class Help {
 public:
  Help(Gui& gui, Host& host, OpenDialog& dialogs, Lab& lab, const SendMove& send)
      : gui_(gui), host_(host), dialogs_(dialogs), lab_(lab), send_(send) {}

  void draw();

 private:
  void draw_tips();
  void draw_keys();

  Gui& gui_;
  Host& host_;
  OpenDialog& dialogs_;
  Lab& lab_;
  const SendMove& send_;
};

}  // namespace monty::ui
