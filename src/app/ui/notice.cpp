// The card that says where a file went, what went wrong, or how far an export has got. It keeps off the headline.
#include "app/ui/controls.h"
#include "app/ui/frames.h"
#include "app/ui/screen.h"
#include "app/ui/style.h"

namespace monty::ui {
namespace {

constexpr std::size_t longest_notice = 600;

/// Over the tabs, growing upward as far as it can. On a phone, at the foot of the stage.
ImVec2 corner_for(const Gui& gui, const Layout& layout, ImVec2 card) {
  const double foot = layout.is_compact ? layout.stage.bottom() - gui.px(8) : layout.tabs.bottom();
  return {gui.px(8), std::max(static_cast<float>(foot) - card.y, gui.px(2))};
}

}  // namespace

Rect draw_notice(Screen& screen, const Layout& layout) {
  Desk& desk = screen.desk;
  Gui& gui = screen.gui;
  const Export* running = desk.running_export();
  if (running == nullptr && !desk.notice()) return {};

  const bool is_error = running == nullptr && desk.notice()->is_error;
  const std::string text = running != nullptr ? "" : desk.notice()->text.substr(0, longest_notice);
  const char* answer = running != nullptr ? "Cancel" : "OK";
  const ImVec2 padding{gui.px(12), gui.px(5)};
  const float beside = button_width(gui, answer) + gui.px(10);
  const float widest =
      std::min(static_cast<float>(layout.top.width) - gui.px(16), gui.px(820)) - 2 * padding.x - beside;
  const ImVec2 size = running != nullptr ? ImVec2(std::min(gui.px(230), widest), ImGui::GetFrameHeight())
                                         : ImGui::CalcTextSize(gui.shown(text).c_str(), nullptr, false, widest);
  const float height = std::max(size.y, ImGui::GetFrameHeight());
  const ImVec2 card{size.x + beside + 2 * padding.x + 2, height + 2 * padding.y};
  const ImVec2 corner = corner_for(gui, layout, card);

  ImGui::SetNextWindowPos(corner);
  ImGui::SetNextWindowSize(card);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, gui.px(2));
  ImGui::PushStyleColor(ImGuiCol_Border, to_imgui(is_error ? gui.theme().outside : gui.theme().accent));
  ImGui::Begin("notice", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoFocusOnAppearing |
                   ImGuiWindowFlags_NoNav);
  gui.outliner().begin_section(Section::Role::notice, "Notice");
  if (running != nullptr) {
    ImGui::ProgressBar(static_cast<float>(running->progress()), size, "");
  } else {
    const ImVec2 start{corner.x + padding.x, corner.y + padding.y + std::floor((height - size.y) / 2)};
    ImGui::GetWindowDrawList()->AddText(nullptr, 0, start, ImGui::GetColorU32(ImGuiCol_Text), gui.shown(text).c_str(),
                                        nullptr, widest);
  }
  ImGui::SetCursorPos({padding.x + size.x + gui.px(10), std::floor((card.y - ImGui::GetFrameHeight()) / 2)});
  if (button(gui, answer)) running != nullptr ? desk.cancel_export() : desk.dismiss_notice();
  ImGui::End();
  ImGui::PopStyleColor();
  ImGui::PopStyleVar(2);
  return {corner.x, corner.y, card.x, card.y};
}

void draw_error(Screen& screen) {
  const auto& notice = screen.desk.notice();
  if (notice && notice->is_error) words(screen.gui, notice->text.substr(0, longest_notice), screen.gui.theme().outside);
}

}  // namespace monty::ui
