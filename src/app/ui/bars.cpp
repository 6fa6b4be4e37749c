#include "app/ui/bars.h"

#include <fmt/core.h>

#include <utility>

#include "app/ui/student/student_bar.h"
#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/fitted_text.h"
#include "app/ui/widgets/frames.h"
#include "app/ui/widgets/style.h"
#include "core/messages.h"
#include "lab/home.h"

namespace monty::ui {
namespace {

using Command = Bars::Command;

void begin_bar(Gui& gui, const char* key, std::string name, Rect area) {
  const float above = std::floor((static_cast<float>(area.height) - ImGui::GetFrameHeight()) / 2);
  begin_area(gui, Section::Role::bar, key, std::move(name), area, {gui.px(gui.is_compact() ? 8 : 14), above},
             ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoNav);
}

float gap() { return ImGui::GetStyle().ItemSpacing.x; }

/// With the gap before it, and in bold, so that it is the same whether it is on or off.
float room_for(Gui& gui, std::string_view text) {
  ImGui::PushFont(gui.bold());
  const float width = button_width(gui, text);
  ImGui::PopFont();
  return width + gap();
}

/// Reveal and Hide are one button, which must not change its size under the pointer.
float room_for(Gui& gui, const Command& command) {
  if (command.move != "toggle-reveal") return room_for(gui, command.text);
  return std::max(room_for(gui, tr("Reveal")), room_for(gui, tr("Hide")));
}

float room_for(Gui& gui, const std::vector<Command>& commands) {
  float room = 0;
  for (const Command& command : commands) room += room_for(gui, command);
  return room;
}

std::vector<Command> operator+(std::vector<Command> first, const std::vector<Command>& rest) {
  first.insert(first.end(), rest.begin(), rest.end());
  return first;
}

std::vector<Command> more_command() { return {{"more", tr("More")}}; }

/// Text that is no control, centred in the bar's height.
void draw_title(Gui& gui, Rect bar, ImFont* font, std::string_view title) {
  const std::string text = gui.shown(title);
  ImGui::PushFont(font);
  const ImVec2 size = ImGui::CalcTextSize(text.c_str());
  const ImVec2 corner{ImGui::GetCursorScreenPos().x + gui.px(8),
                      std::floor((static_cast<float>(bar.height) - size.y) / 2)};
  ImGui::GetWindowDrawList()->AddText(corner, ImGui::GetColorU32(ImGuiCol_Text), text.c_str());
  ImGui::PopFont();
  ImGui::Dummy({size.x + gui.px(14), 0});
  ImGui::SameLine();
}

/// The same for text of any length, in the current font.
void draw_remark(Gui& gui, const std::string& text, float width) {
  ImGui::Dummy({width, ImGui::GetFrameHeight()});
  draw_fitted(gui, text, ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), Overflow::cut);
  gui.outliner().note({.role = Control::Role::text, .name = text});
}

/// Over the stage the bars need a ground of their own.
void draw_ground(const Gui& gui, const Layout& layout) {
  const ImVec2 corner{static_cast<float>(layout.top.right()), static_cast<float>(layout.tabs.bottom())};
  ImGui::GetBackgroundDrawList()->AddRectFilled({0, 0}, corner, ImGui::GetColorU32(to_imgui(gui.theme().panel)));
}

}  // namespace

/// At the right, less the room for what comes after. They are squeezed if that leaves too little.
void Bars::draw_commands(const std::vector<Command>& commands, float after) {
  ImGui::SameLine();
  const float room = ImGui::GetContentRegionAvail().x + gap() - after;
  const float needed = room_for(gui_, commands);
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(room - needed, 0.0F));
  for (const Command& command : commands) {
    const float width = std::max(std::floor(room_for(gui_, command) * std::min(room / needed, 1.0F)) - gap(), 1.0F);
    const bool is_pressed = command.move == "help" ? named_button(gui_, command.move, command.text, tr("Help"), width)
                            : command.is_on        ? toggle(gui_, command.move, command.text, *command.is_on, width)
                                                   : button(gui_, command.move, command.text, false, width);
    const std::string key = key_for(host_, command.move);
    hint(gui_, key.empty() || command.help.empty() ? command.help : fmt::format("{} ({})", command.help, key));
    if (is_pressed) send_(command.move);
    ImGui::SameLine();
  }
}

/// Nothing in a scene that keeps no secret.
std::vector<Bars::Command> Bars::reveal_command() const {
  if (lab_.kind().secret.empty() || !lab_.scene().has_secret()) return {};
  return {lab_.view().revealed ? Command{"toggle-reveal", tr("Hide"), tr("Hide the exact answers again")}
                               : Command{"toggle-reveal", tr("Reveal"), tr("Show the exact answers")}};
}

/// Nothing in a scene that has none.
std::vector<Bars::Command> Bars::settings_command() const {
  if (!panel_.has_settings()) return {};
  const bool is_sheet = gui_.is_compact();
  const std::string text = is_sheet && panel_.holds() == PanelHolds::table  ? tr("Table")
                           : is_sheet && panel_.holds() == PanelHolds::code ? tr("Code")
                                                                            : tr("Settings");
  return {{"settings", text, tr("The rules, the seed and the rest"), panel_.shows_settings()}};
}

/// Hand in, once there is something to hand in.
std::vector<Bars::Command> Bars::student_commands() const {
  if (!student_.can_hand_in()) return {};
  return {{"hand-in", tr("Hand in"), tr("Your results as one line, to send to your teacher")}};
}

void Bars::draw_scenes_button(std::string_view text, float width) {
  if (menu_button(gui_, "scenes", text, tr("Scenes: {scene}", text), width)) send_("scenes");
}

/// A name may be of any length, so the button has a greatest width.
float Bars::class_width(double most) const {
  return std::min(room_for(gui_, classes_.label(classes_.in_use())) - gap() + gui_.px(16), gui_.px(most));
}

void Bars::draw_class_button(float width) {
  const std::string label = classes_.label(classes_.in_use());
  if (menu_button(gui_, "classes", label, tr("Classes: {name}", label), width)) send_("classes");
  hint(gui_, tr("The class whose results these are. Name, choose, compare and save your classes"));
}

void Bars::go(const SceneKind& kind) { send_(with_argument(lab_move::go, kind.name)); }

bool Bars::is_home() const { return lab_.kind().name == home_name; }

void Bars::draw_top(Rect area) {
  const std::string topic = translated(topic_label(lab_.kind()));
  const std::vector<Command> next{
      {"next-class", tr("Next class"), tr("Keep these results, hide the answers and start again")}};
  const auto commands =
      reveal_command() + settings_command() +
      std::vector<Command>{{"export", tr("Save picture"), tr("The stage as a picture, a film or a table")},
                           {"share", tr("Share"), tr("A link and a QR code for the class")}} +
      more_command() + std::vector<Command>{{"help", "?", tr("How Monty works")}};
  begin_bar(gui_, "top", tr("Home and commands"), area);
  draw_title(gui_, area, gui_.large(), "Monty");
  if (toggle(gui_, "home", tr("All experiments"), is_home())) send_("home");
  hint(gui_, tr("Choose another experiment ({key})", key_for(host_, "home")));
  ImGui::SameLine();
  const float for_class = class_width(area.width < gui_.px(1100) ? 130 : 240);
  const float at_right = room_for(gui_, next) + for_class + gap() + room_for(gui_, commands);
  if (at_right + room_for(gui_, topic) < ImGui::GetContentRegionAvail().x) draw_title(gui_, area, gui_.bold(), topic);
  const float spare = ImGui::GetContentRegionAvail().x - at_right;
  gap_in_top_ = {ImGui::GetCursorScreenPos().x, area.y, spare, area.height};
  ImGui::Dummy({0, 0});
  // The class's name stands between this and Reveal, which is pressed in a hurry.
  draw_commands(next, at_right + std::min(spare, 0.0F) - room_for(gui_, next));
  draw_class_button(for_class);
  draw_commands(commands);
  ImGui::End();
}

void Bars::draw_tabs(Rect area) {
  const SceneKind& current = lab_.kind();
  const auto commands = student_commands();
  const auto kinds = scenes_of(current.topic);
  float room = room_for(gui_, commands);
  for (const SceneKind* kind : kinds) room += room_for(gui_, translated(kind->label)) - gap();

  begin_bar(gui_, "tabs", tr("Scenes and lesson"), area);
  const float whole = ImGui::GetContentRegionAvail().x;
  const bool has_tabs = room + lesson_bar_.room(true) <= whole;
  const bool is_brief = has_tabs && room + lesson_bar_.room(false) > whole;
  has_tabs ? ImGui::Dummy({0, 0}) : draw_scenes_button(translated(current.label));
  ImGui::SameLine(0, 0);
  for (const SceneKind* kind : has_tabs ? kinds : decltype(kinds){}) {
    if (tab(gui_, kind->name, translated(kind->label), kind == &current)) go(*kind);
    ImGui::SameLine(0, 0);
  }
  draw_commands(commands, lesson_bar_.room(is_brief));
  lesson_bar_.draw(is_brief);
  ImGui::End();
}

/// What has no room here is in the menus.
void Bars::draw_bottom(Rect area) {
  begin_bar(gui_, "bottom", tr("Lesson and settings"), area);
  const auto fits = [&](const std::vector<Command>& commands, bool is_brief) {
    return lesson_bar_.room(is_brief) + room_for(gui_, commands) <= ImGui::GetContentRegionAvail().x + gap();
  };
  auto commands = settings_command();
  const std::vector<Command> home(is_home() || lessons_.running().step() ? 0 : 1, {"home", tr("Experiments")});
  for (const auto& more : {student_commands(), home}) {
    if (fits(more + commands, true)) commands = more + commands;
  }
  lesson_bar_.draw(!fits(commands, false));
  draw_commands(commands);
  ImGui::End();
}

void Bars::draw_compact(const Layout& layout) {
  const SceneKind& kind = lab_.kind();
  const bool is_upright = layout.bottom.width > 0;
  const auto lower = is_upright ? std::vector<Command>{} : student_commands() + settings_command();
  const auto upper = lower + reveal_command() + more_command();

  begin_bar(gui_, "compact-top", tr("Scenes and commands"), layout.top);
  const float for_class = class_width(is_upright ? 104 : 130);
  const float spare = ImGui::GetContentRegionAvail().x - room_for(gui_, upper) - for_class - gap();
  const bool has_lesson = !is_upright && spare > lesson_bar_.room(true) + gui_.px(80);
  const float width = std::clamp(spare - (has_lesson ? lesson_bar_.room(true) : 0), gui_.px(96), gui_.px(300));
  const std::string topic = translated(topic_label(kind));
  const std::string whole = fmt::format("{} · {}", topic, translated(kind.label));
  const bool is_whole = room_for(gui_, whole) + gui_.px(12) < width;
  draw_scenes_button(kind.topic == nullptr ? translated(kind.label) : is_whole ? whole : topic, width);
  ImGui::SameLine();
  draw_class_button(for_class);
  ImGui::SameLine();
  if (has_lesson) lesson_bar_.draw(true);
  draw_commands(upper);
  ImGui::End();
  if (is_upright) draw_bottom(layout.bottom);
}

/// Only a teacher who is trying a lesson for home has one.
std::vector<Bars::Command> Bars::leave_command() const {
  if (!lessons_.has_class_waiting()) return {};
  const std::string text = gui_.is_compact()          ? tr("Leave")
                           : lessons_.is_previewing() ? tr("End the preview")
                                                      : tr("Back to your lesson");
  return {{student_move::leave, text, tr("Your lesson is where you left it"), true}};
}

void Bars::draw_at_home(const Layout& layout) {
  const auto commands = leave_command() + reveal_command() + settings_command() + more_command();
  begin_bar(gui_, "top", tr("The lesson and commands"), layout.top);
  draw_title(gui_, layout.top, gui_.large(), "Monty");
  gap_in_top_ = {ImGui::GetCursorScreenPos().x, layout.top.y,
                 ImGui::GetContentRegionAvail().x - room_for(gui_, commands), layout.top.height};
  const std::string& lesson = lessons_.running().plan().title;
  ImGui::PushFont(gui_.bold());
  draw_remark(gui_, lessons_.is_previewing() ? tr("Preview of {lesson}. No answer is kept", lesson) : lesson,
              static_cast<float>(gap_in_top_.width));
  ImGui::PopFont();
  draw_commands(commands);
  ImGui::End();

  // A command may have ended the preview.
  const HomeLesson* home = lessons_.at_home();
  if (home == nullptr) return;
  begin_bar(gui_, "tabs", tr("The lesson's steps"), layout.tabs);
  const float steps = gui_.px(300);
  const float next = gui_.px(190);
  const float back = ImGui::GetFrameHeight();
  ImGui::PushStyleColor(ImGuiCol_Text, to_imgui(gui_.theme().muted));
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + gui_.px(8));
  draw_remark(gui_, answered_text(*home), ImGui::GetContentRegionAvail().x - steps - next - back - 3 * gap());
  ImGui::PopStyleColor();
  ImGui::SameLine();
  draw_steps_button(gui_, *home, send_, steps);
  ImGui::SameLine();
  draw_back_button(gui_, send_, back);
  ImGui::SameLine();
  draw_next_button(gui_, *home, send_, next);
  draw_progress(gui_, *home, layout.top);
  ImGui::End();
}

/// The way on is at the foot of an upright phone, under the thumb.
void Bars::draw_compact_at_home(const Layout& layout) {
  const HomeLesson& home = *lessons_.at_home();
  const bool is_upright = layout.bottom.width > 0;
  const auto settings = settings_command();
  const auto commands =
      leave_command() + reveal_command() + (is_upright ? std::vector<Command>{} : settings) + more_command();
  const float back = gui_.px(52);
  const float next = gui_.px(150);
  if (is_upright) {
    begin_bar(gui_, "bottom", tr("Lesson and settings"), layout.bottom);
    draw_back_button(gui_, send_, back);
    const float rest = ImGui::GetContentRegionAvail().x - back - gap();
    // The room for Settings is kept at every step, so that Next stays the same under the thumb.
    const float taken = std::min(room_for(gui_, tr("Settings")), rest - next);
    if (!settings.empty()) draw_commands(settings, rest - taken + gap());
    ImGui::SameLine(ImGui::GetWindowContentRegionMax().x - rest + taken);
    draw_next_button(gui_, home, send_, rest - taken);
    ImGui::End();
  }
  begin_bar(gui_, "compact-top", tr("The lesson and commands"), layout.top);
  draw_progress(gui_, home, layout.top);
  if (!is_upright) {
    draw_back_button(gui_, send_, back);
    ImGui::SameLine();
    draw_next_button(gui_, home, send_, next);
    ImGui::SameLine();
  }
  draw_steps_button(gui_, home, send_,
                    std::max(ImGui::GetContentRegionAvail().x - room_for(gui_, commands), gui_.px(80)));
  draw_commands(commands);
  ImGui::End();
}

void Bars::draw(const Layout& layout, float opacity) {
  const bool is_at_home = lessons_.at_home() != nullptr;
  if (layout.is_compact) return is_at_home ? draw_compact_at_home(layout) : draw_compact(layout);
  // ImGui leaves out a window that is wholly clear, and a screen reader still wants this one.
  ImGui::PushStyleVar(ImGuiStyleVar_Alpha, std::max(opacity, 0.001F));
  if (layout.stage.y < layout.tabs.bottom()) draw_ground(gui_, layout);
  if (is_at_home) {
    draw_at_home(layout);
  } else {
    draw_top(layout.top);
    draw_tabs(layout.tabs);
  }
  ImGui::PopStyleVar();
}

}  // namespace monty::ui
