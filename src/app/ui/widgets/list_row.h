// A line of a list that leads somewhere.
#pragma once

#include <string>

#include "app/ui/widgets/gui.h"

namespace monty::ui {

/// A button with its text at the left, and a quiet remark at the right.
bool list_row(Gui& gui, const std::string& text, const std::string& remark, bool is_current, float width);

}  // namespace monty::ui
