#include "app/ui/widgets/list_row.h"

#include <algorithm>

#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/fitted_text.h"
#include "app/ui/widgets/style.h"
#include "core/messages.h"

namespace monty::ui {

bool list_row(Gui& gui, const std::string& text, const std::string& remark, bool is_current, float width) {
  const Theme& theme = gui.theme();
  ImGui::PushStyleColor(ImGuiCol_Button, to_imgui(faded(theme.accent, is_current ? 0.16 : 0)));
  const bool is_pressed = named_button(gui, "go", "", is_current ? tr("{step} (you are here)", text) : text, width);
  ImGui::PopStyleColor();
  const ImVec2 from{ImGui::GetItemRectMin().x + gui.px(8), ImGui::GetItemRectMin().y};
  const ImVec2 to{ImGui::GetItemRectMax().x - gui.px(6), ImGui::GetItemRectMax().y};
  const float between = to.x - std::min(width_of(gui, remark), width / 2);
  draw_fitted(gui, text, from, {between, to.y}, Overflow::cut);
  ImGui::PushStyleColor(ImGuiCol_Text, to_imgui(theme.muted));
  draw_fitted(gui, remark, {between, from.y}, to, Overflow::shrunk);
  ImGui::PopStyleColor();
  return is_pressed;
}

}  // namespace monty::ui
