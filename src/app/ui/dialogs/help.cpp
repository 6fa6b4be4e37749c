#include "app/ui/dialogs/help.h"

#include <array>

#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/frames.h"
#include "core/messages.h"

namespace monty::ui {
namespace {

struct Tip {
  std::string_view button;
  const char* move;
  std::string_view text;
};

constexpr std::array<Tip, 6> tips{{
    {translatable("Experiments"), "home",
     translatable("Shows them all, from dice to birthdays, and the ways to make your own.")},
    {translatable("Lessons"), "lessons",
     translatable("Take a class through a step at a time: vote, play, simulate, explain.")},
    {translatable("Reveal"), "reveal",
     translatable("Shows the exact answers, which are hidden so that you can guess first.")},
    {translatable("Settings"), "settings",
     translatable("Changes the rules, such as the number of doors, and the speed of a run.")},
    {translatable("Save picture"), "export",
     translatable("Saves or copies what is on the stage, for a report or a slide.")},
    {translatable("Share"), "share", translatable("Gives a link and a QR code that open this scene for everyone.")},
}};

void draw_key(Gui& gui, std::string_view keys, std::string_view label) {
  if (label.empty() || keys.empty()) return;
  const float start = ImGui::GetCursorPosX();
  ImGui::PushFont(gui.bold());
  words(gui, key_caps(keys), gui.theme().ink);
  ImGui::PopFont();
  ImGui::SameLine();
  ImGui::SetCursorPosX(std::max(start + gui.px(96), ImGui::GetCursorPosX()));
  words(gui, label, gui.theme().ink);
}

}  // namespace

void Help::draw_tips() {
  words(gui_, tr("Press the things on the stage to play. The filled button there is always a good next step."),
        gui_.theme().ink);
  for (const Tip& tip : tips) {
    const bool is_pressed = button(gui_, tip.move, translated(tip.button), false, gui_.px(118));
    ImGui::SameLine();
    if (!gui_.is_compact()) ImGui::AlignTextToFramePadding();
    words(gui_, translated(tip.text), gui_.theme().muted);
    if (!is_pressed) continue;
    dialogs_.close();
    send_(tip.move);
  }
}

/// From the same tables that the keys are looked up in.
void Help::draw_keys() {
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gui_.px(6), gui_.px(3)});
  if (ImGui::BeginTable("keys", gui_.is_compact() ? 1 : 2, ImGuiTableFlags_SizingStretchSame)) {
    ImGui::TableNextColumn();
    words(gui_, tr("In this scene"), gui_.theme().muted);
    for (const Action& action : lab_.actions()) draw_key(gui_, action.keys, action.label);
    ImGui::TableNextColumn();
    words(gui_, tr("Everywhere"), gui_.theme().muted);
    for (const Shortcut& shortcut : shortcuts(host_)) draw_key(gui_, shortcut.keys, translated(shortcut.label));
    ImGui::EndTable();
  }
  ImGui::PopStyleVar();
}

void Help::draw() {
  const bool shows_keys = dialogs_.is(Dialog::keys);
  if (!begin_dialog(gui_, "help", shows_keys ? trc("keyboard", "Keys") : tr("How Monty works"),
                    shows_keys || dialogs_.is(Dialog::help), 680))
    return;
  shows_keys ? draw_keys() : draw_tips();
  ImGui::Separator();
  const float width = share_of_line(2);
  if (button(gui_, "other", shows_keys ? tr("How Monty works") : trc("keyboard", "The keys"), false, width)) {
    dialogs_.show(shows_keys ? Dialog::help : Dialog::keys);
    ImGui::SetScrollY(0);
  }
  ImGui::SameLine();
  if (button(gui_, "close", tr("Close"), true, width) || gui_.key() == "return") dialogs_.close();
  ImGui::EndPopup();
}

}  // namespace monty::ui
