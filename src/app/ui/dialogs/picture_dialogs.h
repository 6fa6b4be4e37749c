// Choosing your own doors, goat and car, and saying what a dropped picture is for.
#pragma once

#include "app/session/own_pictures.h"
#include "app/ui/dialogs/file_dialog.h"
#include "app/ui/widgets/gui.h"
#include "app/ui/widgets/open_dialog.h"
#include "lab/lab.h"

namespace monty::ui {

class PictureDialogs {
 public:
  PictureDialogs(Gui& gui, OpenDialog& dialogs, Lab& lab, OwnPictures& pictures, FileDialog& files)
      : gui_(gui), dialogs_(dialogs), lab_(lab), pictures_(pictures), files_(files) {}

  void draw();

 private:
  void draw_role(PictureRole role);
  void draw_question();

  Gui& gui_;
  OpenDialog& dialogs_;
  Lab& lab_;
  OwnPictures& pictures_;
  FileDialog& files_;
};

}  // namespace monty::ui
