// Chooses a file or a folder, by clicking or by typing its path. SDL2 has no dialog of its own for this.
#pragma once

#include <vector>

#include "app/host.h"

namespace monty::ui {

class FileChooser {
 public:
  void open(Screen& screen, Errand errand);
  void draw(Screen& screen);

 private:
  void enter_folder(const std::filesystem::path& folder);
  void choose(Screen& screen, const std::filesystem::path& path);
  std::optional<std::string> draw_entries(Screen& screen) const;

  Errand errand_ = Errand::open;
  std::filesystem::path folder_;
  std::string typed_;
  std::vector<std::pair<bool, std::string>> entries_;  ///< Whether it is a file, and its name: folders sort first
};

}  // namespace monty::ui
