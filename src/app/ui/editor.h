// The editor for an experiment's source.
#pragma once

#include "app/ui/screen.h"

namespace monty::ui {

/// With Undo above it and any problem below, in this height all told.
void draw_editor(Screen& screen, float height);

}  // namespace monty::ui
