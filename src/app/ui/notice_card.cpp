#include "app/ui/notice_card.h"

#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/fitted_text.h"
#include "app/ui/widgets/frames.h"
#include "app/ui/widgets/notice_line.h"
#include "app/ui/widgets/style.h"
#include "core/messages.h"

namespace monty::ui {
namespace {

/// The card stands on the foot of this area: the gap in the top bar if there is room, and on a phone the stage above
/// its row of buttons.
Rect room_for_notice(const Gui& gui, const Layout& layout, Rect gap_in_top, std::size_t letters) {
  if (layout.is_compact) {
    Rect stage = layout.stage.inset(gui.px(8));
    stage.cut_bottom(gui.px(50));
    return stage;
  }
  const Rect gap = gap_in_top.inset(gui.px(8), 0);
  const bool fits_gap = gap.width > gui.px(300) && static_cast<double>(letters) * gui.px(4) < gap.width - gui.px(80);
  return fits_gap
             ? gap
             : Rect{gui.px(8), 0, std::min<double>(layout.top.width - gui.px(16), gui.px(820)), layout.tabs.bottom()};
}

}  // namespace

Rect NoticeCard::draw(const Layout& layout, Rect gap_in_top, bool is_within_dialog) {
  const Export* running = exporter_.running();
  if (running == nullptr && (!notices_.current() || is_within_dialog)) return {};

  const bool is_error = running == nullptr && notices_.current()->is_error;
  const std::string text = running != nullptr ? "" : notices_.current()->text.substr(0, longest_notice);
  const std::string answer = running != nullptr ? tr("Cancel") : tr("OK");
  const ImVec2 padding{gui_.px(12), gui_.px(5)};
  const float beside = button_width(gui_, answer) + gui_.px(10);
  const Rect room = room_for_notice(gui_, layout, gap_in_top, text.size());
  const float widest = static_cast<float>(room.width) - 2 * padding.x - beside - 2;
  const std::string lines = shown_in_lines(gui_, text, widest);
  const ImVec2 size = running != nullptr ? ImVec2(std::min(gui_.px(230), widest), ImGui::GetFrameHeight())
                                         : ImGui::CalcTextSize(lines.c_str());
  const float height = std::max(size.y, ImGui::GetFrameHeight());
  const ImVec2 card{size.x + beside + 2 * padding.x + 2, height + 2 * padding.y};
  const ImVec2 corner{std::floor(static_cast<float>(room.x)),
                      std::max(static_cast<float>(room.bottom()) - card.y, gui_.px(2))};

  ImGui::SetNextWindowPos(corner);
  ImGui::SetNextWindowSize(card);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, gui_.px(2));
  ImGui::PushStyleColor(ImGuiCol_Border, to_imgui(is_error ? gui_.theme().outside : gui_.theme().accent));
  ImGui::Begin("notice", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoFocusOnAppearing |
                   ImGuiWindowFlags_NoNav);
  gui_.outliner().begin_section(Section::Role::notice, tr("Notice"));
  if (running != nullptr) {
    ImGui::ProgressBar(static_cast<float>(running->progress()), size, "");
  } else {
    const ImVec2 start{corner.x + padding.x, corner.y + padding.y + std::floor((height - size.y) / 2)};
    ImGui::GetWindowDrawList()->AddText(start, ImGui::GetColorU32(ImGuiCol_Text), lines.c_str());
  }
  ImGui::SetCursorPos({padding.x + size.x + gui_.px(10), std::floor((card.y - ImGui::GetFrameHeight()) / 2)});
  if (button(gui_, running != nullptr ? "cancel" : "dismiss", answer))
    running != nullptr ? exporter_.cancel() : notices_.dismiss();
  ImGui::End();
  ImGui::PopStyleColor();
  ImGui::PopStyleVar(2);
  return {corner.x, corner.y, card.x, card.y};
}

}  // namespace monty::ui
