// A comparison in a dialog: a line for each class, with a bar under each heading.
#pragma once

#include "app/session/classes/comparison.h"
#include "app/ui/widgets/gui.h"

namespace monty::ui {

void draw_comparison(Gui& gui, const Comparison& comparison);

}  // namespace monty::ui
