#include "app/ui/lesson/lesson_form.h"

#include <algorithm>
#include <cmath>

#include "app/ui/widgets/controls.h"
#include "core/messages.h"
#include "core/text.h"
#include "formats/lessons/lesson_file.h"

namespace monty::ui {

void begin_scrolling(Gui& gui, const Notices& notices, const char* key, std::string name, float rows_kept,
                     float wanted_height) {
  const float room = ImGui::GetIO().DisplaySize.y - ImGui::GetCursorPosY() - gui.px(notices.current() ? 96 : 44) -
                     rows_kept * ImGui::GetFrameHeightWithSpacing();
  ImGui::BeginChild(key, {0, std::floor(std::min(wanted_height, std::max(room, gui.px(110))))}, false,
                    ImGuiWindowFlags_NavFlattened);
  gui.outliner().begin_section(Section::Role::panel, std::move(name));
}

int read_minutes(std::string_view typed) {
  const auto minutes = typed.empty() ? 0 : parse_count(typed);
  if (minutes && *minutes <= most_step_minutes) return static_cast<int>(*minutes);
  throw InputError(tr("{text} is not a whole number of minutes up to {most}", quote(typed), most_step_minutes));
}

void write_out_if_long(Gui& gui, const std::string& text) {
  if (button_width(gui, text) > ImGui::GetItemRectSize().x) words(gui, text, gui.theme().muted);
}

}  // namespace monty::ui
