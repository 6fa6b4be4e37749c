// The bars round the stage. A wide screen has the way home and the commands, then the topic's scenes and the lesson. A
// phone has menus in place of tabs, and the rest within reach of a thumb.
#include <fmt/core.h>

#include <utility>

#include "app/ui/controls.h"
#include "app/ui/frames.h"
#include "app/ui/lesson_bar.h"
#include "app/ui/screen.h"
#include "app/ui/style.h"
#include "lab/home.h"

namespace monty::ui {
namespace {

struct Command {
  std::string text;
  std::string move;
  std::string help;
  std::optional<bool> is_on;
};

void begin_bar(Gui& gui, const char* name, Rect area) {
  const float above = std::floor((static_cast<float>(area.height) - ImGui::GetFrameHeight()) / 2);
  begin_area(gui, Section::Role::bar, name, area, {gui.px(gui.is_compact() ? 8 : 14), above},
             ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoNav);
}

float gap() { return ImGui::GetStyle().ItemSpacing.x; }

/// With the gap before it, and in bold, so that it is the same whether it is on or off.
float room_for(const Gui& gui, std::string_view text) {
  ImGui::PushFont(gui.bold());
  const float width = button_width(gui, text);
  ImGui::PopFont();
  return width + gap();
}

/// Reveal and Hide are one button, which must not change its size under the pointer.
float room_for(const Gui& gui, const Command& command) {
  return room_for(gui, command.move == "toggle-reveal" ? "Reveal" : command.text);
}

float room_for(const Gui& gui, const std::vector<Command>& commands) {
  float room = 0;
  for (const Command& command : commands) room += room_for(gui, command);
  return room;
}

/// Moves on along the line so that `room` more ends at the right-hand margin.
void push_right(float room) {
  ImGui::SameLine();
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(ImGui::GetContentRegionAvail().x + gap() - room, 0.0F));
}

/// At the right, less the room for what comes after.
void draw_commands(Screen& screen, const std::vector<Command>& commands, float after = 0) {
  Gui& gui = screen.gui;
  push_right(room_for(gui, commands) + after);
  for (const Command& command : commands) {
    const std::string label = command.text + "###" + command.move;
    const float width = room_for(gui, command) - gap();
    const bool is_pressed = command.text == "?" ? named_button(gui, label, "Help", width)
                            : command.is_on     ? toggle(gui, label, *command.is_on, width)
                                                : button(gui, label, false, width);
    const std::string key = key_for(screen.host, command.move);
    hint(gui, key.empty() || command.help.empty() ? command.help : fmt::format("{} ({})", command.help, key));
    if (is_pressed) send(screen, command.move);
    ImGui::SameLine();
  }
}

/// Nothing in a scene that keeps no secret.
std::vector<Command> reveal_command(const Screen& screen) {
  const Lab& lab = screen.desk.lab();
  if (lab.kind().secret.empty() || !lab.scene().has_secret()) return {};
  return {lab.view().revealed ? Command{"Hide", "toggle-reveal", "Hide the exact answers again"}
                              : Command{"Reveal", "toggle-reveal", "Show the exact answers"}};
}

/// Nothing in a scene that has none.
std::vector<Command> settings_command(const Screen& screen) {
  if (!screen.has_settings()) return {};
  const bool is_sheet = screen.gui.is_compact();
  const char* text = is_sheet && screen.desk.has_table()    ? "Table"
                     : is_sheet && screen.desk.has_source() ? "Code"
                                                            : "Settings";
  return {{text, "settings", "The rules, the seed and the rest", screen.shows_settings}};
}

std::vector<Command> operator+(std::vector<Command> first, const std::vector<Command>& rest) {
  first.insert(first.end(), rest.begin(), rest.end());
  return first;
}

std::vector<Command> more_command() { return {{"More", "more"}}; }

/// Hand in, once there is something to hand in.
std::vector<Command> student_commands(const Screen& screen) {
  // A student at home hands in the lesson's answers, and would send the wrong thing.
  if (!screen.desk.can_hand_in() || screen.desk.lesson().is_alone()) return {};
  return {{"Hand in", "hand-in", "Your results as one line, to send to your teacher"}};
}

void draw_scenes_button(Screen& screen, std::string_view text, float width = 0) {
  if (menu_button(screen.gui, text, fmt::format("Scenes: {}", text), width)) send(screen, "scenes");
}

void go(Screen& screen, const SceneKind& kind) { send(screen, with_argument(lab_move::go, kind.name)); }

/// Text that is no control, centred in the bar's height.
void draw_title(const Gui& gui, Rect bar, ImFont* font, const std::string& text) {
  ImGui::PushFont(font);
  const ImVec2 size = ImGui::CalcTextSize(text.c_str());
  const ImVec2 corner{ImGui::GetCursorScreenPos().x + gui.px(8),
                      std::floor((static_cast<float>(bar.height) - size.y) / 2)};
  ImGui::GetWindowDrawList()->AddText(corner, ImGui::GetColorU32(ImGuiCol_Text), text.c_str());
  ImGui::PopFont();
  ImGui::Dummy({size.x + gui.px(14), 0});
  ImGui::SameLine();
}

bool is_home(const Screen& screen) { return screen.desk.lab().kind().name == home_name; }

void draw_top(Screen& screen, Rect area) {
  Gui& gui = screen.gui;
  const std::string topic(screen.desk.lab().kind().topic);
  const auto commands = reveal_command(screen) + settings_command(screen) +
                        std::vector<Command>{{"Save picture", "export", "The stage as a picture, a film or a table"},
                                             {"Share", "share", "A link and a QR code for the class"}} +
                        more_command() + std::vector<Command>{{"?", "help", "How Monty works"}};
  begin_bar(gui, "Home and commands", area);
  draw_title(gui, area, gui.large(), "Monty");
  if (toggle(gui, "All experiments", is_home(screen))) send(screen, "home");
  hint(gui, fmt::format("Choose another experiment ({})", key_for(screen.host, "home")));
  ImGui::SameLine();
  if (room_for(gui, commands) + room_for(gui, topic) < ImGui::GetContentRegionAvail().x)
    draw_title(gui, area, gui.bold(), topic);
  const float spare = ImGui::GetContentRegionAvail().x - room_for(gui, commands);
  screen.gap_in_top = {ImGui::GetCursorScreenPos().x, area.y, spare, area.height};
  ImGui::Dummy({0, 0});
  draw_commands(screen, commands);
  ImGui::End();
}

void draw_tabs(Screen& screen, Rect area) {
  Gui& gui = screen.gui;
  const SceneKind& current = screen.desk.lab().kind();
  const auto commands = student_commands(screen);
  const auto kinds = scenes_of(current.topic);
  float room = room_for(gui, commands);
  for (const SceneKind* kind : kinds) room += room_for(gui, kind->label) - gap();

  begin_bar(gui, "Scenes and lesson", area);
  const float whole = ImGui::GetContentRegionAvail().x;
  const bool has_tabs = room + room_for_lesson(screen, true) <= whole;
  const bool is_brief = has_tabs && room + room_for_lesson(screen, false) > whole;
  has_tabs ? ImGui::Dummy({0, 0}) : draw_scenes_button(screen, current.label);
  ImGui::SameLine(0, 0);
  for (const SceneKind* kind : has_tabs ? kinds : decltype(kinds){}) {
    if (tab(gui, kind->label, kind == &current)) go(screen, *kind);
    ImGui::SameLine(0, 0);
  }
  draw_commands(screen, commands, room_for_lesson(screen, is_brief));
  draw_lesson(screen, is_brief);
  ImGui::End();
}

/// What has no room here is in the menus.
void draw_bottom(Screen& screen, Rect area) {
  Gui& gui = screen.gui;
  begin_bar(gui, "Lesson and settings", area);
  const auto fits = [&](const std::vector<Command>& commands, bool is_brief) {
    return room_for_lesson(screen, is_brief) + room_for(gui, commands) <= ImGui::GetContentRegionAvail().x + gap();
  };
  auto commands = settings_command(screen);
  const std::vector<Command> home(is_home(screen) || screen.desk.lesson().step() ? 0 : 1, {"Experiments", "home"});
  for (const auto& more : {student_commands(screen), home}) {
    if (fits(more + commands, true)) commands = more + commands;
  }
  draw_lesson(screen, !fits(commands, false));
  draw_commands(screen, commands);
  ImGui::End();
}

void draw_compact(Screen& screen, const Layout& layout) {
  Gui& gui = screen.gui;
  const SceneKind& kind = screen.desk.lab().kind();
  const bool is_upright = layout.bottom.width > 0;
  const auto lower = is_upright ? std::vector<Command>{} : student_commands(screen) + settings_command(screen);
  const auto upper = lower + reveal_command(screen) + more_command();

  begin_bar(gui, "Scenes and commands", layout.top);
  const float spare = ImGui::GetContentRegionAvail().x - room_for(gui, upper);
  const bool has_lesson = !is_upright && spare > room_for_lesson(screen, true) + gui.px(80);
  const float width = std::clamp(spare - (has_lesson ? room_for_lesson(screen, true) : 0), 1.0F, gui.px(300));
  const std::string whole = fmt::format("{} · {}", kind.topic, kind.label);
  const bool is_whole = room_for(gui, whole) + gui.px(12) < width;
  draw_scenes_button(screen, kind.topic.empty() ? kind.label : is_whole ? whole : kind.topic, width);
  ImGui::SameLine();
  if (has_lesson) draw_lesson(screen, true);
  draw_commands(screen, upper);
  ImGui::End();
  if (is_upright) draw_bottom(screen, layout.bottom);
}

/// Over the stage the bars need a ground of their own.
void draw_ground(const Gui& gui, const Layout& layout) {
  const ImVec2 corner{static_cast<float>(layout.top.right()), static_cast<float>(layout.tabs.bottom())};
  ImGui::GetBackgroundDrawList()->AddRectFilled({0, 0}, corner, ImGui::GetColorU32(to_imgui(gui.theme().panel)));
}

}  // namespace

void draw_bars(Screen& screen, const Layout& layout, float opacity) {
  if (layout.is_compact) return draw_compact(screen, layout);
  // ImGui leaves out a window that is wholly clear, and a screen reader still wants this one.
  ImGui::PushStyleVar(ImGuiStyleVar_Alpha, std::max(opacity, 0.001F));
  if (layout.stage.y < layout.tabs.bottom()) draw_ground(screen.gui, layout);
  draw_top(screen, layout.top);
  draw_tabs(screen, layout.tabs);
  ImGui::PopStyleVar();
}

}  // namespace monty::ui
