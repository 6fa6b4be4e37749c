#include "app/ui/controls.h"

#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include "app/ui/style.h"
#include "core/text.h"

namespace monty::ui {
namespace {

/// A button of a set width gives up its padding before it cuts its text.
bool centred_button(const std::string& text, float width) {
  const ImVec2 padding = ImGui::GetStyle().FramePadding;
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {width == 0 ? padding.x : 0, padding.y});
  const bool is_pressed = ImGui::Button(text.c_str(), {width, 0});
  ImGui::PopStyleVar();
  return is_pressed;
}

}  // namespace

void begin_area(const char* name, Rect area, ImVec2 padding, ImGuiWindowFlags more) {
  ImGui::SetNextWindowPos({static_cast<float>(area.x), static_cast<float>(area.y)});
  ImGui::SetNextWindowSize({static_cast<float>(area.width), static_cast<float>(area.height)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
  ImGui::Begin(name, nullptr,
               more | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoFocusOnAppearing |
                   ImGuiWindowFlags_NoBringToFrontOnFocus);
  ImGui::PopStyleVar();
}

bool begin_dialog(const Gui& gui, const char* title, bool is_open, double width) {
  if (is_open && !ImGui::IsPopupOpen(title)) ImGui::OpenPopup(title);
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const float fitted = std::min(gui.px(width), screen.x - gui.px(16));
  ImGui::SetNextWindowPos({screen.x / 2, screen.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowSizeConstraints({fitted, 0}, {fitted, screen.y - gui.px(16)});
  if (!ImGui::BeginPopupModal(
          title, nullptr, ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove)) {
    return false;
  }
  if (!is_open) {
    ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    return false;
  }
  ImGui::PushFont(gui.large());
  ImGui::TextUnformatted(title);
  ImGui::PopFont();
  return true;
}

void start_keyboard_navigation() {
  ImGui::NavInitWindow(ImGui::GetCurrentWindow(), true);
  ImGui::GetCurrentContext()->NavDisableHighlight = false;
}

bool button(const Gui& gui, const std::string& text, bool is_strong, float width) {
  if (!is_strong) return centred_button(text, width);
  const Theme& theme = gui.theme();
  ImGui::PushStyleColor(ImGuiCol_Text, to_imgui(theme.on_accent));
  ImGui::PushStyleColor(ImGuiCol_Button, to_imgui(theme.accent));
  ImGui::PushStyleColor(ImGuiCol_ButtonHovered, to_imgui(mixed(theme.accent, theme.ink, 0.15)));
  ImGui::PushStyleColor(ImGuiCol_ButtonActive, to_imgui(mixed(theme.accent, theme.ink, 0.3)));
  ImGui::PushFont(gui.bold());
  const bool is_pressed = centred_button(text, width);
  ImGui::PopFont();
  ImGui::PopStyleColor(4);
  return is_pressed;
}

bool tab(const Gui& gui, std::string_view text, bool is_current) {
  const Theme& theme = gui.theme();
  ImGui::PushStyleColor(ImGuiCol_Text, to_imgui(is_current ? theme.accent : theme.muted));
  ImGui::PushStyleColor(ImGuiCol_Button, to_imgui(faded(theme.accent, is_current ? 0.12 : 0)));
  ImGui::PushFont(gui.bold());
  const bool is_pressed = ImGui::Button(std::string(text).c_str());
  ImGui::PopFont();
  ImGui::PopStyleColor(2);
  return is_pressed;
}

void heading(const Gui& gui, std::string_view text) {
  ImGui::Dummy({0, gui.px(2)});
  ImGui::PushFont(gui.bold());
  words(text, gui.theme().ink);
  ImGui::PopFont();
}

void words(std::string_view text, Colour colour) {
  if (text.empty()) return;
  ImGui::PushStyleColor(ImGuiCol_Text, to_imgui(colour));
  ImGui::PushTextWrapPos(0);
  ImGui::TextUnformatted(text.data(), text.data() + text.size());
  ImGui::PopTextWrapPos();
  ImGui::PopStyleColor();
}

void hint(const Gui& gui, std::string_view text) {
  if (text.empty() || !ImGui::IsItemHovered() || ImGui::IsAnyItemActive()) return;
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {gui.px(10), gui.px(7)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(gui.px(300));
  ImGui::TextUnformatted(text.data(), text.data() + text.size());
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
  ImGui::PopStyleVar(2);
}

float share_of_line(int count) {
  const auto gaps = static_cast<float>(count - 1) * ImGui::GetStyle().ItemSpacing.x;
  return std::floor((ImGui::GetContentRegionAvail().x - gaps) / static_cast<float>(count));
}

std::optional<std::string> text_field(Gui& gui, const char* id, const std::string& text, std::string_view placeholder) {
  const ImGuiID key = ImGui::GetID(id);
  const auto earlier = gui.draft(key);
  std::string draft = earlier.value_or(text);
  ImGui::InputTextWithHint(id, std::string(placeholder).c_str(), &draft, ImGuiInputTextFlags_AutoSelectAll);
  if (ImGui::IsItemActive()) gui.keep_draft(key, draft);
  return !ImGui::IsItemActive() && earlier && draft != text ? std::optional(std::string(trim(draft))) : std::nullopt;
}

void row_label(const Gui& gui, std::string_view text) {
  const float start = ImGui::GetCursorPosX();
  ImGui::AlignTextToFramePadding();
  ImGui::TextUnformatted(text.data(), text.data() + text.size());
  const float width = std::max(gui.px(88), ImGui::GetItemRectSize().x + gui.px(8));
  ImGui::SameLine();
  ImGui::SetCursorPosX(start + width);
  ImGui::SetNextItemWidth(-FLT_MIN);
}

}  // namespace monty::ui
