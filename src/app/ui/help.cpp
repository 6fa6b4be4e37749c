// Help: what each part of the window is for, with a button that tries it, and then the keys.
#include <array>

#include "app/ui/controls.h"
#include "app/ui/frames.h"
#include "app/ui/screen.h"

namespace monty::ui {
namespace {

struct Tip {
  const char* button;
  const char* move;
  const char* text;
};

constexpr std::array<Tip, 6> tips{{
    {"Experiments", "home", "Shows them all, from dice to birthdays, and the ways to make your own."},
    {"Lessons", "lessons", "Take a class through a step at a time: vote, play, simulate, explain."},
    {"Reveal", "reveal", "Shows the exact answers, which are hidden so that you can guess first."},
    {"Settings", "settings", "Changes the rules, such as the number of doors, and the speed of a run."},
    {"Save picture", "export", "Saves or copies what is on the stage, for a report or a slide."},
    {"Share", "share", "Gives a link and a QR code that open this scene for everyone."},
}};

void draw_tips(Screen& screen) {
  Gui& gui = screen.gui;
  words(gui, "Press the things on the stage to play. The filled button there is always a good next step.",
        gui.theme().ink);
  for (const Tip& tip : tips) {
    const bool is_pressed = button(gui, tip.button, false, gui.px(118));
    ImGui::SameLine();
    if (!gui.is_compact()) ImGui::AlignTextToFramePadding();
    words(gui, tip.text, gui.theme().muted);
    if (!is_pressed) continue;
    screen.dialog = Dialog::none;
    send(screen, tip.move);
  }
}

void draw_key(Gui& gui, std::string_view keys, std::string_view label) {
  if (label.empty() || keys.empty()) return;
  const float start = ImGui::GetCursorPosX();
  ImGui::PushFont(gui.bold());
  words(gui, key_caps(keys), gui.theme().ink);
  ImGui::PopFont();
  ImGui::SameLine();
  ImGui::SetCursorPosX(start + gui.px(96));
  words(gui, label, gui.theme().ink);
}

/// From the same tables that the keys are looked up in.
void draw_keys(Screen& screen) {
  Gui& gui = screen.gui;
  const Lab& lab = screen.desk.lab();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gui.px(6), gui.px(3)});
  if (ImGui::BeginTable("keys", gui.is_compact() ? 1 : 2, ImGuiTableFlags_SizingStretchSame)) {
    ImGui::TableNextColumn();
    words(gui, "In this scene", gui.theme().muted);
    for (const Action& action : lab.actions()) draw_key(gui, action.keys, action.label);
    ImGui::TableNextColumn();
    words(gui, "Everywhere", gui.theme().muted);
    for (const Shortcut& shortcut : shortcuts(screen.host)) draw_key(gui, shortcut.keys, shortcut.label);
    ImGui::EndTable();
  }
  ImGui::PopStyleVar();
}

}  // namespace

void draw_help(Screen& screen) {
  Gui& gui = screen.gui;
  const bool shows_keys = screen.dialog == Dialog::keys;
  if (!begin_dialog(gui, shows_keys ? "Keys###help" : "How Monty works###help",
                    shows_keys || screen.dialog == Dialog::help, 680))
    return;
  shows_keys ? draw_keys(screen) : draw_tips(screen);
  ImGui::Separator();
  const float width = share_of_line(2);
  if (button(gui, shows_keys ? "How Monty works###other" : "The keys###other", false, width)) {
    screen.dialog = shows_keys ? Dialog::help : Dialog::keys;
  }
  ImGui::SameLine();
  if (button(gui, "Close", true, width) || gui.key() == "return") screen.dialog = Dialog::none;
  ImGui::EndPopup();
}

}  // namespace monty::ui
