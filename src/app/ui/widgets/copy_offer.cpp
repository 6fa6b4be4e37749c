#include "app/ui/widgets/copy_offer.h"

#include <imgui_internal.h>

#include "app/ui/widgets/controls.h"

namespace monty::ui {
namespace {

constexpr const char* save_copy = "Save a copy";

const char* reason_for_copy(bool is_kept) {
  return is_kept ? "This browser may not keep it." : "Monty cannot keep this.";
}

/// Beside the button, on a line that is still empty.
float reason_height(const Gui& gui, bool is_kept) {
  const float room = ImGui::GetContentRegionAvail().x - button_width(gui, save_copy) - ImGui::GetStyle().ItemSpacing.x;
  return ImGui::CalcTextSize(reason_for_copy(is_kept), nullptr, false, room).y;
}

}  // namespace

CopyOffer::CopyOffer(Gui& gui, const Host& host, bool is_edited, bool is_kept)
    : gui_(gui), is_kept_(is_kept), is_shown_(is_edited && !(is_kept && host.is_storage_persistent())) {}

float CopyOffer::height() const {
  if (!is_shown_) return 0;
  return std::max(reason_height(gui_, is_kept_), ImGui::GetFrameHeight()) + ImGui::GetStyle().ItemSpacing.y;
}

bool CopyOffer::draw() const {
  if (!is_shown_) return false;
  const float spare = std::max(ImGui::GetFrameHeight() - reason_height(gui_, is_kept_), 0.0F);
  const bool is_pressed = button(gui_, save_copy, !is_kept_);
  ImGui::SameLine();
  ImGui::GetCurrentWindow()->DC.CurrLineTextBaseOffset = std::floor(spare / 2);
  words(gui_, reason_for_copy(is_kept_), is_kept_ ? gui_.theme().muted : gui_.theme().outside);
  return is_pressed;
}

}  // namespace monty::ui
