#include "app/ui/copy_offer.h"

#include "app/ui/controls.h"

namespace monty::ui {
namespace {

constexpr const char* save_copy = "Save a copy";

const char* reason_for_copy(bool is_kept) {
  return is_kept ? "This browser may not keep it." : "Monty cannot keep this.";
}

float room_for_reason(const Gui& gui) {
  return ImGui::GetContentRegionAvail().x - button_width(gui, save_copy) - ImGui::GetStyle().ItemSpacing.x;
}

}  // namespace

CopyOffer::CopyOffer(Screen& screen, bool is_edited, bool is_kept)
    : gui_(screen.gui), is_kept_(is_kept), is_shown_(is_edited && !(is_kept && screen.host.is_storage_persistent())) {}

float CopyOffer::height() const {
  if (!is_shown_) return 0;
  const ImGuiStyle& style = ImGui::GetStyle();
  const float text = ImGui::CalcTextSize(reason_for_copy(is_kept_), nullptr, false, room_for_reason(gui_)).y;
  return std::max(text + style.FramePadding.y, ImGui::GetFrameHeight()) + style.ItemSpacing.y;
}

bool CopyOffer::draw() const {
  if (!is_shown_) return false;
  const bool is_pressed = button(gui_, save_copy, !is_kept_);
  ImGui::SameLine();
  words(gui_, reason_for_copy(is_kept_), is_kept_ ? gui_.theme().muted : gui_.theme().outside);
  return is_pressed;
}

}  // namespace monty::ui
