#include "app/ui/lesson/lesson_form.h"

#include <algorithm>
#include <cmath>

#include "app/ui/widgets/controls.h"

namespace monty::ui {

void begin_scrolling(Gui& gui, const Notices& notices, const char* key, std::string name, float rows_kept,
                     float wanted_height) {
  const float room = ImGui::GetIO().DisplaySize.y - ImGui::GetCursorPosY() - gui.px(notices.current() ? 96 : 44) -
                     rows_kept * ImGui::GetFrameHeightWithSpacing();
  ImGui::BeginChild(key, {0, std::floor(std::min(wanted_height, std::max(room, gui.px(110))))}, false,
                    ImGuiWindowFlags_NavFlattened);
  gui.outliner().begin_section(Section::Role::panel, std::move(name));
}

void write_out_if_long(Gui& gui, const std::string& text) {
  if (button_width(gui, text) > ImGui::GetItemRectSize().x) words(gui, text, gui.theme().muted);
}

}  // namespace monty::ui
