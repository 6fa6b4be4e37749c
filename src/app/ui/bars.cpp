// The two bars along the top: topics and commands, then the topic's scenes and the lesson.
#include <fmt/core.h>

#include <utility>

#include "app/ui/controls.h"
#include "app/ui/screen.h"
#include "app/ui/style.h"
#include "scenes/lesson.h"

namespace monty::ui {
namespace {

constexpr ImGuiWindowFlags bar_flags =
    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoNav;

float button_width(std::string_view text) {
  return ImGui::CalcTextSize(text.data(), text.data() + text.size()).x + 2 * ImGui::GetStyle().FramePadding.x;
}

/// Moves on along the line so that `width` more ends at the right-hand margin. Says whether there is room.
bool push_right(float width) {
  ImGui::SameLine();
  const float spare = ImGui::GetContentRegionAvail().x - width;
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(spare, 0.0F));
  return spare >= 0;
}

void draw_view_menu(Screen& screen) {
  if (!ImGui::BeginPopup("view")) return;
  const View& view = screen.desk.lab().view();
  const auto item = [&](const char* text, const char* keys, const char* move, bool is_on = false) {
    if (ImGui::MenuItem(text, keys, is_on)) send(screen, move);
  };
  item("Full screen", "F11", "full-screen", (SDL_GetWindowFlags(screen.window) & SDL_WINDOW_FULLSCREEN) != 0);
  item("Panel", "F9", "panel", !screen.is_folded);
  item("Dark theme", "Ctrl+D", "theme", view.theme == &dark_theme);
  item("Reduced motion", "Ctrl+M", "motion", view.calm);
  ImGui::Separator();
  item("Larger text", "Ctrl +", "zoom in");
  item("Smaller text", "Ctrl −", "zoom out");
  ImGui::EndPopup();
}

void draw_commands(Screen& screen) {
  const Gui& gui = screen.gui;
  const bool revealed = screen.desk.lab().view().revealed;
  const float reveal_width = gui.px(76);
  push_right(reveal_width + button_width("Open") + button_width("Export") + button_width("View") + button_width("?") +
             4 * ImGui::GetStyle().ItemSpacing.x);
  if (button(gui, revealed ? "Hide" : "Reveal", revealed, reveal_width)) send(screen, "toggle-reveal");
  hint(gui, revealed ? "Hide the exact answers again (Ctrl+R)" : "Show the exact answers (Ctrl+R)");
  const auto command = [&](const char* text, const char* help) {
    ImGui::SameLine();
    const bool is_pressed = button(gui, text);
    hint(gui, help);
    return is_pressed;
  };
  if (command("Open", "A saved figure, a class's tallies or a picture (Ctrl+O)")) send(screen, "open");
  if (command("Export", "Save the stage as PNG, SVG, GIF or CSV (Ctrl+E)")) send(screen, "export");
  if (command("View", "")) ImGui::OpenPopup("view");
  draw_view_menu(screen);
  if (command("?", "The keys")) send(screen, "keys");
}

void draw_lesson(Screen& screen) {
  const Gui& gui = screen.gui;
  const auto step = screen.desk.lesson().step();
  const auto& steps = screen.desk.lesson().steps();
  const float arrows = step ? 2 * (button_width("‹") + ImGui::GetStyle().ItemSpacing.x) : 0;
  std::string text = step ? fmt::format("{}/{}  {}", *step + 1, steps.size(), steps[*step].title) : "Start the lesson";
  ImGui::SameLine();
  if (ImGui::GetContentRegionAvail().x < button_width(text) + arrows + gui.px(8))
    text = step ? std::to_string(*step + 1) : "Lesson";
  if (!push_right(button_width(text) + arrows + gui.px(4))) return;
  if (step && button(gui, "‹")) send(screen, "lesson back");
  if (step) ImGui::SameLine();
  if (tab(gui, text, false)) send(screen, "lesson next");
  hint(gui, "Page Down and Page Up step through a whole lesson");
  if (step) ImGui::SameLine();
  if (step && button(gui, "›")) send(screen, "lesson next");
}

}  // namespace

void draw_bars(Screen& screen, Rect top, Rect tabs) {
  const Gui& gui = screen.gui;
  const SceneKind& current = screen.desk.lab().kind();
  const auto padding = [&](Rect area) {
    return ImVec2(gui.px(14), std::floor((static_cast<float>(area.height) - ImGui::GetFrameHeight()) / 2));
  };
  const auto go = [&](const SceneKind& kind) { send(screen, fmt::format("go {}", kind.name)); };

  begin_area("top", top, padding(top), bar_flags);
  ImGui::PushFont(gui.large());
  const ImVec2 name = ImGui::CalcTextSize("Monty");
  ImGui::GetWindowDrawList()->AddText({gui.px(22), std::floor((static_cast<float>(top.height) - name.y) / 2)},
                                      ImColor(to_imgui(gui.theme().ink)), "Monty");
  ImGui::PopFont();
  ImGui::Dummy({name.x + gui.px(18), 0});
  std::string_view topic;
  for (const SceneKind& kind : scene_kinds()) {
    if (std::exchange(topic, kind.topic) == kind.topic) continue;
    ImGui::SameLine();
    if (tab(gui, topic, topic == current.topic) && topic != current.topic) go(kind);
  }
  draw_commands(screen);
  ImGui::End();

  begin_area("tabs", tabs, padding(tabs), bar_flags);
  for (const SceneKind& kind : scene_kinds()) {
    if (kind.topic != current.topic) continue;
    if (tab(gui, kind.label, &kind == &current)) go(kind);
    ImGui::SameLine(0, gui.px(2));
  }
  draw_lesson(screen);
  ImGui::End();
}

}  // namespace monty::ui
