// Opens the host's chooser, and passes on what is chosen.
#pragma once

#include <functional>
#include <memory>

#include "app/export/exporter.h"
#include "app/input/file_intake.h"
#include "app/ui/dialogs/file_chooser.h"
#include "app/ui/widgets/gui.h"
#include "app/ui/widgets/open_dialog.h"

namespace monty::ui {

class FileDialog {
 public:
  FileDialog(Gui& gui, OpenDialog& dialogs, Exporter& exporter, FileIntake& intake)
      : gui_(gui), dialogs_(dialogs), exporter_(exporter), intake_(intake) {}

  void choose_files(FilePurpose purpose);
  void choose_folder(const std::filesystem::path& start, std::function<void(const std::filesystem::path&)> take);
  void draw();

 private:
  Gui& gui_;
  OpenDialog& dialogs_;
  Exporter& exporter_;
  FileIntake& intake_;
  std::unique_ptr<FileChooser> chooser_ = make_file_chooser(dialogs_);
  FilePurpose purpose_ = FilePurpose::open;
  std::function<void(const std::filesystem::path&)> take_folder_;
};

}  // namespace monty::ui
