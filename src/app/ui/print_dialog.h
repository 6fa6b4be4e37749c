// Print: a lesson's worksheet, key or slides, saved as PDF.
#pragma once

#include <filesystem>

#include "core/settings.h"

namespace monty::ui {

struct Screen;

/// The file's name and folder are those of the `SaveForm`.
struct PrintForm {
  int lesson = 0;
  int document = 0;
  Settings settings;
  std::filesystem::path in_the_way;  ///< A file that the next press replaces
};

void open_print_dialog(Screen& screen);
void draw_print_dialog(Screen& screen);

}  // namespace monty::ui
