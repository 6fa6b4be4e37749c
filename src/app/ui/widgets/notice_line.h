// The notice as a line within a dialog, which would hide the notice's card.
#pragma once

#include "app/session/notices.h"
#include "app/ui/widgets/controls.h"

namespace monty::ui {

inline constexpr std::size_t longest_notice = 600;

inline void draw_notice_line(Gui& gui, const Notices& notices) {
  if (const auto& notice = notices.current())
    words(gui, notice->text.substr(0, longest_notice), notice->is_error ? gui.theme().outside : gui.theme().accent);
}

}  // namespace monty::ui
