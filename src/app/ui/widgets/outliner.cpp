#include "app/ui/widgets/outliner.h"

#include <imgui.h>
#include <imgui_internal.h>

#include <cstdlib>
#include <utility>

namespace monty::ui {
namespace {

Rect as_rect(ImVec2 from, ImVec2 to) { return {from.x, from.y, to.x - from.x, to.y - from.y}; }

}  // namespace

void Outliner::take(ControlEvent event) {
  if (event.kind != ControlEvent::Kind::scroll) {
    event_ = std::move(event);
  } else if (ImGuiWindow* window = ImGui::FindWindowByID(event.id)) {
    window->Scroll.y = std::strtof(event.text.c_str(), nullptr);
  }
}

void Outliner::begin_frame() { outline_ = {}; }

void Outliner::end_frame() {
  event_.reset();
  next_has_focus_ = false;
  std::ranges::stable_sort(outline_.sections, {}, &Section::role);
  const ImGuiWindow* dialog = ImGui::GetTopMostPopupModal();
  if (dialog == nullptr) return;
  // What is within the dialog lies over it.
  std::ranges::stable_partition(outline_.sections, [&](const Section& section) { return section.id == dialog->ID; });
  std::erase_if(outline_.sections, [&](const Section& section) {
    const ImGuiWindow* window = ImGui::FindWindowByID(section.id);
    return window == nullptr || window->RootWindow != dialog;
  });
}

void Outliner::begin_section(Section::Role role, std::string name) {
  const ImGuiWindow& window = *ImGui::GetCurrentWindowRead();
  outline_.sections.push_back({window.ID, role, std::move(name), as_rect(window.Rect().Min, window.Rect().Max),
                               window.Scroll.y, window.ScrollMax.y});
}

std::optional<ControlEvent> Outliner::note(Control control) {
  Section* section = current_section();
  if (section == nullptr) return {};
  if (control.id == 0) {
    control.area = as_rect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
    control.id = ImGui::GetItemID();
  }
  // Plain text has no id of its own.
  if (control.id == 0) control.id = ImHashStr(control.name.c_str(), 0, section->id + section->controls.size());
  control.is_enabled = (ImGui::GetCurrentContext()->CurrentItemFlags & ImGuiItemFlags_Disabled) == 0;
  if (std::exchange(next_has_focus_, false)) outline_.focus = control.id;
  const bool is_meant = event_ && event_->id == control.id && control.is_enabled;
  // The page must not be handed back the text from before its own keystroke.
  const bool is_live = control.role == Control::Role::live_field || control.role == Control::Role::cell ||
                       control.role == Control::Role::editor;
  if (is_meant && is_live && event_->kind == ControlEvent::Kind::write) control.value = event_->text;
  section->controls.push_back(std::move(control));
  return is_meant ? std::exchange(event_, std::nullopt) : std::nullopt;
}

void Outliner::explain(std::string_view help) {
  Section* section = current_section();
  if (section != nullptr && !section->controls.empty()) section->controls.back().help = help;
}

std::optional<ControlEvent> Outliner::add(Section section) {
  const bool is_meant = event_ && std::ranges::count(section.controls, event_->id, &Control::id) > 0;
  outline_.sections.push_back(std::move(section));
  return is_meant ? std::exchange(event_, std::nullopt) : std::nullopt;
}

Section* Outliner::current_section() {
  const auto found = std::ranges::find(outline_.sections, ImGui::GetCurrentWindowRead()->ID, &Section::id);
  return found == outline_.sections.end() ? nullptr : &*found;
}

}  // namespace monty::ui
