// The list of keys, made from the same tables that the keys are looked up in.
#include "app/ui/controls.h"
#include "app/ui/screen.h"
#include "core/text.h"

namespace monty::ui {
namespace {

/// The first of the keys, as a keyboard spells it: "Ctrl+R".
std::string key_caps(std::string_view keys) {
  const std::map<std::string, std::string> names{{"pagedown", "Page Down"},
                                                 {"pageup", "Page Up"},
                                                 {"return", "Enter"},
                                                 {"left", "←"},
                                                 {"right", "→"},
                                                 {"up", "↑"},
                                                 {"down", "↓"},
                                                 {"=", "Plus"},
                                                 {"-", "Minus"}};
  auto parts = split(split(keys, ',').at(0), '+');
  for (std::string& part : parts) part = names.contains(part) ? names.at(part) : capitalised(part);
  return join(parts, "+");
}

void draw_key(Gui& gui, std::string_view keys, std::string_view label) {
  if (label.empty() || keys.empty()) return;
  gui.need_letters(label);
  const float start = ImGui::GetCursorPosX();
  ImGui::PushFont(gui.bold());
  ImGui::TextUnformatted(key_caps(keys).c_str());
  ImGui::PopFont();
  ImGui::SameLine();
  ImGui::SetCursorPosX(start + gui.px(92));
  words(label, gui.theme().ink);
}

}  // namespace

void draw_keys_dialog(Screen& screen) {
  Gui& gui = screen.gui;
  if (!begin_dialog(gui, "Keys", screen.dialog == Dialog::keys, 640)) return;
  const Lab& lab = screen.desk.lab();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gui.px(6), gui.px(3)});
  if (ImGui::BeginTable("keys", 2, ImGuiTableFlags_SizingStretchSame)) {
    ImGui::TableNextColumn();
    words("In this scene", gui.theme().muted);
    for (const Action& action : lab.actions()) draw_key(gui, action.keys, action.label);
    ImGui::TableNextColumn();
    words("Everywhere", gui.theme().muted);
    for (const Shortcut& shortcut : shortcuts()) draw_key(gui, shortcut.keys, shortcut.label);
    ImGui::EndTable();
  }
  ImGui::PopStyleVar();
  if (button(gui, "Close", true, -FLT_MIN) || screen.enter_pressed) screen.dialog = Dialog::none;
  ImGui::EndPopup();
}

}  // namespace monty::ui
