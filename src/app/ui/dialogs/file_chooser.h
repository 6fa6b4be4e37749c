// Asks the user for files or a folder. Each folder of src/hosts/ supplies one.
#pragma once

#include <filesystem>
#include <memory>
#include <vector>

#include "app/storage/host.h"
#include "app/ui/widgets/gui.h"
#include "app/ui/widgets/open_dialog.h"

namespace monty::ui {

class FileChooser {
 public:
  virtual ~FileChooser() = default;

  /// Says whether it opened, which it does not while an earlier choice is still being made.
  virtual bool open(FilePurpose purpose, const std::filesystem::path& folder) = 0;
  /// Called once a frame, among the dialogs. Returns what has been chosen since the last call. A page returns nothing,
  /// and passes the files themselves to `App::take`.
  virtual std::vector<std::filesystem::path> draw(Gui& /*gui*/) { return {}; }
};

/// `dialogs` is for a host whose system has no chooser, and which draws its own.
std::unique_ptr<FileChooser> make_file_chooser(OpenDialog& dialogs);

}  // namespace monty::ui
