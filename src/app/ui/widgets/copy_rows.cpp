#include "app/ui/widgets/copy_rows.h"

#include "app/ui/widgets/frames.h"
#include "app/ui/widgets/notice_line.h"
#include "core/messages.h"

namespace monty::ui {

void draw_copyable(Gui& gui, const Field& field, std::string text) {
  ImGui::SetNextItemWidth(whole_line);
  live_field(gui, field, text);
}

bool draw_copy_buttons(Gui& gui, Host& host, Notices& notices, const CopyButton& copy) {
  draw_notice_line(gui, notices);
  const float width = share_of_line(2);
  const bool closes = button(gui, "close", tr("Close"), false, width) || is_clicked_away();
  ImGui::SameLine();
  ImGui::BeginDisabled(!copy.text);
  if (button(gui, "copy", copy.label, true, width)) {
    host.copy_text(*copy.text);
    notices.tell(copy.done);
    if (copy.on_copy) copy.on_copy();
  }
  ImGui::EndDisabled();
  return closes;
}

}  // namespace monty::ui
