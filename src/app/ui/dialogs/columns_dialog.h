// A table whose columns Monty could not be sure of: the teacher sees a few of its cells, and says which is which.
#pragma once

#include "app/session/classes/class_tables.h"
#include "app/ui/widgets/gui.h"

namespace monty::ui {

void draw_columns_dialog(Gui& gui, ClassTables& tables);

}  // namespace monty::ui
