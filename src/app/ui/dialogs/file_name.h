// The rows of a dialog that say where a file is to be saved.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "app/ui/dialogs/file_dialog.h"

namespace monty::ui {

struct FileName {
  FileName() = default;
  explicit FileName(const std::filesystem::path& path)
      : folder(path.has_parent_path() ? std::optional(path.parent_path()) : std::nullopt),
        name(path.filename().string()) {}

  /// Says whether Enter was pressed.
  bool draw(Gui& gui, FileDialog& files, bool takes_focus);
  /// With this ending if the name has none.
  std::filesystem::path path(std::string_view ending) const;

  std::optional<std::filesystem::path> folder;  ///< Nothing where files are only handed over, as downloads
  std::string name;
};

}  // namespace monty::ui
