// The control for a setting, chosen from its description.
#pragma once

#include "app/ui/widgets/gui.h"
#include "core/settings.h"

namespace monty::ui {

/// A row with the setting's label and its control. Returns a new value, or empty text for the default.
std::optional<std::string> setting_row(Gui& gui, const Setting& setting, const Settings& settings);

}  // namespace monty::ui
