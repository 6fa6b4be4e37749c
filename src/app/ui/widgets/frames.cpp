#include "app/ui/widgets/frames.h"

#include <imgui_internal.h>
#include "app/ui/widgets/controls.h"

namespace monty::ui {
namespace {

bool begin_modal(Gui& gui, const char* key, const std::string& title, bool is_open, double width, ImVec2 anchor,
                 ImVec2 pivot) {
  is_open = is_open && gui.claim_dialog();
  if (is_open && !ImGui::IsPopupOpen(key)) ImGui::OpenPopup(key);
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const bool is_sheet = gui.is_compact();
  const float fitted =
      is_sheet ? std::min(screen.x, gui.px(std::max(width, 480.0))) : std::min(gui.px(width), screen.x - gui.px(16));
  const float tallest = screen.y - gui.px(pivot.y == 0 && !is_sheet ? 60 : 16);
  ImGui::SetNextWindowPos(is_sheet ? ImVec2(screen.x / 2, screen.y) : anchor, ImGuiCond_Always,
                          is_sheet ? ImVec2(0.5F, 1) : pivot);
  ImGui::SetNextWindowSizeConstraints({fitted, 0}, {fitted, std::max(tallest, 1.0F)});
  if (!ImGui::BeginPopupModal(
          key, nullptr, ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove)) {
    return false;
  }
  if (!is_open) {
    ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    return false;
  }
  // The dimming would otherwise fade in over frames that an idle window does not draw.
  ImGui::GetCurrentContext()->DimBgRatio = 1;
  gui.outliner().begin_section(Section::Role::dialog, title);
  return true;
}

}  // namespace

void begin_area(Gui& gui, Section::Role role, const char* key, std::string name, Rect area, ImVec2 padding,
                ImGuiWindowFlags more) {
  ImGui::SetNextWindowPos({static_cast<float>(area.x), static_cast<float>(area.y)});
  ImGui::SetNextWindowSize({static_cast<float>(area.width), static_cast<float>(area.height)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
  ImGui::Begin(key, nullptr,
               more | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoFocusOnAppearing |
                   ImGuiWindowFlags_NoBringToFrontOnFocus);
  ImGui::PopStyleVar();
  gui.outliner().begin_section(role, std::move(name));
}

bool begin_dialog(Gui& gui, const char* key, const std::string& title, bool is_open, double width) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  if (!begin_modal(gui, key, title, is_open, width, {screen.x / 2, screen.y / 2}, {0.5F, 0.5F})) return false;
  dialog_title(gui, title);
  return true;
}

bool begin_menu(Gui& gui, const char* key, const std::string& title, bool is_open, double width, float across) {
  const float x = std::lerp(gui.px(8), ImGui::GetIO().DisplaySize.x - gui.px(8), across);
  return begin_modal(gui, key, title, is_open, width, {x, gui.px(gui.has_large_targets() ? 56 : 48)}, {across, 0});
}

bool is_clicked_away() {
  const ImGuiWindow& window = *ImGui::GetCurrentWindowRead();
  return ImGui::IsMouseClicked(0) && !window.Appearing && !window.Rect().Contains(ImGui::GetMousePos());
}

void start_keyboard_navigation() {
  ImGui::NavInitWindow(ImGui::GetCurrentWindow(), true);
  ImGui::GetCurrentContext()->NavDisableHighlight = false;
}

void picture(Gui& gui, const Texture& texture, std::string name) {
  const ImVec2 size{static_cast<float>(texture.width()), static_cast<float>(texture.height())};
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() +
                       std::floor(std::max(ImGui::GetContentRegionAvail().x - size.x, 0.0F) / 2));
  ImGui::Image(reinterpret_cast<ImTextureID>(std::uintptr_t{texture.id()}), size);
  ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                      ImGui::GetColorU32(ImGuiCol_Border));
  gui.outliner().note({.role = Control::Role::picture, .name = std::move(name)});
}

}  // namespace monty::ui
