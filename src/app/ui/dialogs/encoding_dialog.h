// A file that is not in UTF-8: the teacher sees its names in each likely encoding, and presses those that read right.
#pragma once

#include "app/input/file_intake.h"
#include "app/ui/widgets/gui.h"

namespace monty::ui {

void draw_encoding_dialog(Gui& gui, FileIntake& intake);

}  // namespace monty::ui
