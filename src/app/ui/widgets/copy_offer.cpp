#include "app/ui/widgets/copy_offer.h"

#include <imgui_internal.h>

#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/fitted_text.h"
#include "core/messages.h"

namespace monty::ui {
namespace {

std::string reason_for_copy(bool is_kept) {
  return is_kept ? tr("This browser may not keep it.") : tr("Monty cannot keep this.");
}

float copy_button_width(Gui& gui) { return std::min(button_width(gui, tr("Save a copy")), share_of_line(2)); }

/// Beside the button, on a line that is still empty.
float reason_height(Gui& gui, bool is_kept) {
  const float room = ImGui::GetContentRegionAvail().x - copy_button_width(gui) - ImGui::GetStyle().ItemSpacing.x;
  return height_of(gui, reason_for_copy(is_kept), room);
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
  const bool is_pressed = button(gui_, "save-a-copy", tr("Save a copy"), !is_kept_, copy_button_width(gui_));
  ImGui::SameLine();
  ImGui::GetCurrentWindow()->DC.CurrLineTextBaseOffset = std::floor(spare / 2);
  words(gui_, reason_for_copy(is_kept_), is_kept_ ? gui_.theme().muted : gui_.theme().outside);
  return is_pressed;
}

}  // namespace monty::ui
