// The card over the tabs: where a file went, what went wrong, or how far an export has got.
#include "app/ui/controls.h"
#include "app/ui/screen.h"
#include "app/ui/style.h"

namespace monty::ui {

Rect draw_notice(Screen& screen, Rect room) {
  Desk& desk = screen.desk;
  const Gui& gui = screen.gui;
  const Export* running = desk.running_export();
  if (running == nullptr && !desk.notice()) return {};

  constexpr std::size_t longest = 600;
  const bool is_error = running == nullptr && desk.notice()->is_error;
  const std::string text = running != nullptr ? "" : desk.notice()->text.substr(0, longest);
  screen.gui.need_letters(text);
  const float padding = gui.px(14);
  const float widest = std::min(static_cast<float>(room.width) - 4 * padding, gui.px(760));
  const ImVec2 size = running != nullptr ? ImVec2(gui.px(320), ImGui::GetFrameHeight())
                                         : ImGui::CalcTextSize(text.c_str(), nullptr, false, widest);
  const ImVec2 card{size.x + 2 * padding + 2, size.y + padding * 1.5F};
  const ImVec2 corner{std::floor(static_cast<float>(room.right()) - card.x - gui.px(8)),
                      static_cast<float>(room.y) + gui.px(2)};

  ImGui::SetNextWindowPos(corner);
  ImGui::SetNextWindowSize(card);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {padding, padding * 0.75F});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, gui.px(2));
  ImGui::PushStyleColor(ImGuiCol_Border, to_imgui(is_error ? gui.theme().outside : gui.theme().accent));
  ImGui::Begin("notice", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoFocusOnAppearing |
                   ImGuiWindowFlags_NoNav);
  if (running != nullptr) {
    ImGui::ProgressBar(static_cast<float>(running->progress()), {gui.px(230), 0}, "");
    ImGui::SameLine();
    if (button(gui, "Cancel", false, -FLT_MIN)) desk.cancel_export();
  } else {
    words(text, gui.theme().ink);
    if (ImGui::IsWindowHovered() && ImGui::IsMouseClicked(0)) desk.dismiss_notice();
  }
  ImGui::End();
  ImGui::PopStyleColor();
  ImGui::PopStyleVar(2);
  return {corner.x, corner.y, card.x, card.y};
}

}  // namespace monty::ui
