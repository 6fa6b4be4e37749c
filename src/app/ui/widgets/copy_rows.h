// The rows of a dialog whose point is a text to copy.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "app/session/notices.h"
#include "app/storage/host.h"
#include "app/ui/widgets/controls.h"

namespace monty::ui {

/// Text that can be selected, for where the clipboard cannot be reached.
void draw_copyable(Gui& gui, const Field& field, std::string text);

struct CopyButton {
  std::string label;
  std::optional<std::string> text;  ///< Nothing while there is none to copy
  std::string done;                 ///< The notice once it is copied
  std::function<void()> on_copy;
};

/// The notice, then Close and the button that copies. Says whether the dialog is to close.
bool draw_copy_buttons(Gui& gui, Host& host, Notices& notices, const CopyButton& copy);

}  // namespace monty::ui
