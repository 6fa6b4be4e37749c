// Save picture: a preview, the file's name and format, how it should look, and the question before a file is replaced.
#pragma once

#include "app/export/exporter.h"
#include "app/session/notices.h"
#include "app/ui/dialogs/file_dialog.h"
#include "app/ui/dialogs/file_name.h"
#include "app/ui/widgets/gui.h"
#include "app/ui/widgets/open_dialog.h"
#include "draw/gl/gl_texture.h"
#include "lab/lab.h"

namespace monty::ui {

class SaveDialog {
 public:
  SaveDialog(Gui& gui, OpenDialog& dialogs, Lab& lab, Notices& notices, Exporter& exporter, FileDialog& files)
      : gui_(gui), dialogs_(dialogs), lab_(lab), notices_(notices), exporter_(exporter), files_(files) {}

  void open();
  void draw();
  void drop_textures() {
    preview_.reset();
    previewed_.reset();
  }

 private:
  Recipe wanted() const;
  void draw_preview();
  void draw_options();
  void save();
  void draw_form();
  void draw_question();

  Gui& gui_;
  OpenDialog& dialogs_;
  Lab& lab_;
  Notices& notices_;
  Exporter& exporter_;
  FileDialog& files_;
  Recipe recipe_;  ///< The stage as it was when the dialog opened
  Settings look_;
  FileName file_;
  bool shows_options_ = false;
  std::optional<Recipe> previewed_;
  std::unique_ptr<Texture> preview_;
};

}  // namespace monty::ui
