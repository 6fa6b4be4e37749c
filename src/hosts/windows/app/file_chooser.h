// Chooses files or a folder in Windows' own dialog. That has a thread to itself, so the window goes on drawing.
#pragma once

#include <future>
#include <vector>

#include "app/host.h"

namespace monty::ui {

class FileChooser {
 public:
  void open(Screen& screen, Errand errand);
  /// Draws nothing, but passes on what has been chosen.
  void draw(Screen& screen);

 private:
  Errand errand_ = Errand::open;
  std::future<std::vector<std::filesystem::path>> chosen_;
};

}  // namespace monty::ui
