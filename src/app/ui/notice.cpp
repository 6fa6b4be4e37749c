// The card that says where a file went, what went wrong, or how far an export has got. It keeps off the headline.
#include "app/ui/controls.h"
#include "app/ui/frames.h"
#include "app/ui/screen.h"
#include "app/ui/style.h"

namespace monty::ui {
namespace {

constexpr std::size_t longest_notice = 600;

/// It stands on the foot of this. That is the gap in the top bar if there is room, and on a phone the stage above
/// its row of buttons.
Rect room_for_notice(const Screen& screen, const Layout& layout, std::size_t letters) {
  const Gui& gui = screen.gui;
  if (layout.is_compact) {
    Rect stage = layout.stage.inset(gui.px(8));
    stage.cut_bottom(gui.px(50));
    return stage;
  }
  const Rect gap = screen.gap_in_top.inset(gui.px(8), 0);
  const bool fits_gap = gap.width > gui.px(300) && static_cast<double>(letters) * gui.px(4) < gap.width - gui.px(80);
  return fits_gap
             ? gap
             : Rect{gui.px(8), 0, std::min<double>(layout.top.width - gui.px(16), gui.px(820)), layout.tabs.bottom()};
}

}  // namespace

Rect draw_notice(Screen& screen, const Layout& layout) {
  Desk& desk = screen.desk;
  Gui& gui = screen.gui;
  const Export* running = desk.running_export();
  const bool is_within_dialog = screen.dialog == Dialog::share || screen.dialog == Dialog::hand_in ||
                                screen.dialog == Dialog::save_picture || screen.dialog == Dialog::print ||
                                screen.dialog == Dialog::lesson || desk.homework.is_open();
  if (running == nullptr && (!desk.notice() || is_within_dialog)) return {};

  const bool is_error = running == nullptr && desk.notice()->is_error;
  const std::string text = running != nullptr ? "" : desk.notice()->text.substr(0, longest_notice);
  const char* answer = running != nullptr ? "Cancel" : "OK";
  const ImVec2 padding{gui.px(12), gui.px(5)};
  const float beside = button_width(gui, answer) + gui.px(10);
  const Rect room = room_for_notice(screen, layout, text.size());
  const float widest = static_cast<float>(room.width) - 2 * padding.x - beside - 2;
  const ImVec2 size = running != nullptr ? ImVec2(std::min(gui.px(230), widest), ImGui::GetFrameHeight())
                                         : ImGui::CalcTextSize(gui.shown(text).c_str(), nullptr, false, widest);
  const float height = std::max(size.y, ImGui::GetFrameHeight());
  const ImVec2 card{size.x + beside + 2 * padding.x + 2, height + 2 * padding.y};
  const ImVec2 corner{std::floor(static_cast<float>(room.x)),
                      std::max(static_cast<float>(room.bottom()) - card.y, gui.px(2))};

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

void draw_notice_within(Screen& screen) {
  const Theme& theme = screen.gui.theme();
  if (const auto& notice = screen.desk.notice()) {
    words(screen.gui, notice->text.substr(0, longest_notice), notice->is_error ? theme.outside : theme.accent);
  }
}

}  // namespace monty::ui
