#include "app/ui/widgets/controls.h"

#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <array>

#include "app/ui/widgets/fitted_text.h"
#include "app/ui/widgets/style.h"
#include "core/text.h"

namespace monty::ui {
namespace {

using Role = Control::Role;

/// Dear ImGui shows nothing of a label that starts so.
std::string hidden_label(std::string_view key) { return "##" + std::string(key); }

void draw_hint(Gui& gui, std::string_view text) {
  if (text.empty() || !gui.may_hint() || !ImGui::IsItemHovered() || ImGui::IsAnyItemActive()) return;
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {gui.px(10), gui.px(7)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
  ImGui::PushStyleColor(ImGuiCol_Text, to_imgui(gui.theme().ink));
  ImGui::BeginTooltip();
  ImGui::TextUnformatted(shown_in_lines(gui, text, gui.px(300) - ImGui::GetCursorPosX()).c_str());
  ImGui::EndTooltip();
  ImGui::PopStyleColor();
  ImGui::PopStyleVar(2);
}

/// A button of a set width gives up its padding before it shrinks its face.
bool press(Gui& gui, std::string_view key, std::string_view face, Control control, float width) {
  const float room = std::max(ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight());
  if (width == 0) width = std::min(button_width(gui, face), room);
  const bool is_pressed = ImGui::Button(hidden_label(key).c_str(), {width, 0});
  const ImVec2 from = ImGui::GetItemRectMin();
  const ImVec2 to = ImGui::GetItemRectMax();
  const float margin = width_of(gui, face) > to.x - from.x ? gui.px(3) : 0;
  const bool is_whole =
      draw_fitted(gui, face, {from.x + margin, from.y}, {to.x - margin, to.y}, Overflow::shrunk, 0.5F);
  control.key = key;
  const bool is_sent = gui.outliner().note(std::move(control)).has_value();
  if (!is_whole) draw_hint(gui, face);
  return is_pressed || is_sent;
}

bool strong_press(Gui& gui, std::string_view key, std::string_view face, Control control, float width) {
  const Theme& theme = gui.theme();
  ImGui::PushStyleColor(ImGuiCol_Text, to_imgui(theme.on_accent));
  ImGui::PushStyleColor(ImGuiCol_Button, to_imgui(theme.accent));
  ImGui::PushStyleColor(ImGuiCol_ButtonHovered, to_imgui(mixed(theme.accent, theme.ink, 0.15)));
  ImGui::PushStyleColor(ImGuiCol_ButtonActive, to_imgui(mixed(theme.accent, theme.ink, 0.3)));
  ImGui::PushFont(gui.bold());
  const bool is_pressed = press(gui, key, face, std::move(control), width);
  ImGui::PopFont();
  ImGui::PopStyleColor(4);
  return is_pressed;
}

/// At the right-hand end of a control that opens a list.
void draw_chevron(const Gui& gui, ImDrawList& list, ImVec2 corner) {
  const ImVec2 tip{corner.x - gui.px(15), corner.y - ImGui::GetFrameHeight() / 2 + gui.px(2.5)};
  const float arm = gui.px(4.5);
  const std::array<ImVec2, 3> points{{{tip.x - arm, tip.y - arm}, tip, {tip.x + arm, tip.y - arm}}};
  list.AddPolyline(points.data(), points.size(), ImGui::GetColorU32(ImGuiCol_TextDisabled), 0, gui.px(10) / 6);
}

/// One line within the control just drawn, cut off at `right` if it is too long.
void draw_face(Gui& gui, std::string_view text, float right) {
  const ImVec2 corner = ImGui::GetItemRectMin();
  draw_fitted(gui, text, {corner.x + gui.px(10), corner.y}, {right, ImGui::GetItemRectMax().y}, Overflow::cut);
}

/// Within the field just drawn.
void draw_placeholder(Gui& gui, std::string_view text) {
  const ImVec2 padding = ImGui::GetStyle().FramePadding;
  const ImVec2 from = ImGui::GetItemRectMin();
  const ImVec2 to = ImGui::GetItemRectMax();
  ImGui::PushStyleColor(ImGuiCol_Text, to_imgui(gui.theme().muted));
  draw_fitted(gui, text, {from.x + padding.x, from.y}, {to.x - gui.px(2), to.y}, Overflow::shrunk);
  ImGui::PopStyleColor();
}

std::optional<int> position_in(const std::optional<ControlEvent>& event, std::size_t count) {
  const auto position = event ? parse_count(event->text) : std::nullopt;
  return position && *position < count ? std::optional(static_cast<int>(*position)) : std::nullopt;
}

/// While it is typed in, a field holds its letters in the order of typing. At rest it shows them in that of reading,
/// and ends them in dots if they do not fit, lest 1/100000 read as 1/1000.
bool edit(Gui& gui, const Field& field, std::string& text) {
  const std::string label = hidden_label(field.key);
  const std::string shown = gui.shown(text);
  const bool is_cut = ImGui::CalcTextSize(shown.c_str()).x > ImGui::CalcItemWidth() - ImGui::GetStyle().FramePadding.x;
  const bool is_redrawn = (shown != text || is_cut) && ImGui::GetActiveID() != ImGui::GetID(label.c_str());
  if (is_redrawn) ImGui::PushStyleColor(ImGuiCol_Text, 0);
  const bool is_changed = ImGui::InputText(label.c_str(), &text, ImGuiInputTextFlags_AutoSelectAll);
  if (is_redrawn) {
    ImGui::PopStyleColor();
    draw_face(gui, text, ImGui::GetItemRectMax().x);
  }
  if (text.empty()) draw_placeholder(gui, field.placeholder);
  return is_changed;
}

Control field_control(Role role, const Field& field, const std::string& text) {
  return {.role = role,
          .key = field.key,
          .name = field.name,
          .value = text,
          .choices = {field.placeholder},
          .is_numeric = field.is_numeric};
}

void wrapped(Gui& gui, std::string_view text, Colour colour, Role role) {
  ImGui::PushStyleColor(ImGuiCol_Text, to_imgui(colour));
  ImGui::TextUnformatted(shown_in_lines(gui, text, ImGui::GetContentRegionAvail().x).c_str());
  ImGui::PopStyleColor();
  gui.outliner().note({.role = role, .name = std::string(text)});
}

}  // namespace

bool button(Gui& gui, std::string_view key, const std::string& text, bool is_strong, float width) {
  return (is_strong ? strong_press : press)(gui, key, text, {.name = text}, width);
}

bool named_button(Gui& gui, std::string_view key, std::string_view face, std::string name, float width) {
  return press(gui, key, face, {.name = std::move(name)}, width);
}

bool toggle(Gui& gui, std::string_view key, const std::string& text, bool is_on, float width) {
  return named_toggle(gui, key, text, text, is_on, width);
}

bool named_toggle(Gui& gui, std::string_view key, std::string_view face, std::string name, bool is_on, float width) {
  return (is_on ? strong_press : press)(gui, key, face, {.role = Role::toggle, .name = std::move(name), .is_on = is_on},
                                        width);
}

bool tab(Gui& gui, std::string_view key, const std::string& text, bool is_current, float width) {
  const Theme& theme = gui.theme();
  ImGui::PushStyleColor(ImGuiCol_Text, to_imgui(is_current ? theme.accent : theme.muted));
  ImGui::PushStyleColor(ImGuiCol_Button, to_imgui(faded(theme.accent, is_current ? 0.12 : 0)));
  ImGui::PushFont(gui.bold());
  const bool is_pressed = press(gui, key, text, {.role = Role::tab, .name = text, .is_on = is_current}, width);
  ImGui::PopFont();
  ImGui::PopStyleColor(2);
  return is_pressed;
}

bool menu_button(Gui& gui, std::string_view key, std::string_view text, std::string name, float width) {
  ImGui::PushFont(gui.bold());
  const bool is_pressed =
      press(gui, key, "", {.name = std::move(name)}, width == 0 ? button_width(gui, text) + gui.px(22) : width);
  draw_face(gui, text, ImGui::GetItemRectMax().x - gui.px(24));
  ImGui::PopFont();
  draw_chevron(gui, *ImGui::GetWindowDrawList(), ImGui::GetItemRectMax());
  return is_pressed;
}

bool fold_heading(Gui& gui, std::string_view key, const std::string& text, bool is_open) {
  ImGui::PushStyleColor(ImGuiCol_Button, to_imgui(faded(gui.theme().accent, is_open ? 0.12 : 0)));
  const bool is_pressed = press(gui, key, "", {.role = Role::toggle, .name = text, .is_on = is_open}, whole_line);
  ImGui::PopStyleColor();
  const ImVec2 from = ImGui::GetItemRectMin();
  const ImVec2 to = ImGui::GetItemRectMax();
  const ImVec2 middle{from.x + gui.px(12), (from.y + to.y) / 2};
  const float arm = gui.px(4.5);
  std::array<ImVec2, 3> points{{{-arm, -arm / 2}, {0, arm / 2}, {arm, -arm / 2}}};
  for (ImVec2& point : points)
    point = {middle.x + (is_open ? point.x : point.y), middle.y + (is_open ? point.y : point.x)};
  ImGui::PushStyleColor(ImGuiCol_Text, to_imgui(gui.theme().accent));
  ImGui::GetWindowDrawList()->AddPolyline(points.data(), points.size(), ImGui::GetColorU32(ImGuiCol_Text), 0,
                                          gui.px(10) / 6);
  draw_fitted(gui, text, {from.x + gui.px(26), from.y}, to, Overflow::shrunk);
  ImGui::PopStyleColor();
  return is_pressed;
}

bool menu_item(Gui& gui, std::string_view key, const std::string& text, std::string_view shortcut,
               std::optional<bool> is_on) {
  ImGui::PushStyleColor(ImGuiCol_Button, 0);
  const bool is_pressed = press(
      gui, key, "", {.role = is_on ? Role::toggle : Role::button, .name = text, .is_on = is_on == true}, whole_line);
  ImGui::PopStyleColor();
  const ImVec2 from = ImGui::GetItemRectMin();
  const ImVec2 to = ImGui::GetItemRectMax();
  const std::string caps = gui.shown(gui.has_large_targets() ? "" : shortcut);
  const float left = to.x - gui.px(10) - ImGui::CalcTextSize(caps.c_str()).x;
  draw_fitted(gui, is_on == true ? text + "  ✓" : text, {from.x + gui.px(10), from.y}, {left - gui.px(4), to.y},
              Overflow::shrunk);
  ImGui::GetWindowDrawList()->AddText({left, from.y + ImGui::GetStyle().FramePadding.y},
                                      ImGui::GetColorU32(ImGuiCol_TextDisabled), caps.c_str());
  return is_pressed;
}

bool checkbox(Gui& gui, std::string_view key, const std::string& text, bool& is_on) {
  const bool before = is_on;
  const float room = ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() - ImGui::GetStyle().ItemInnerSpacing.x;
  // Dear ImGui shows what comes before "###", and takes the id from what follows.
  ImGui::Checkbox((shown_in_lines(gui, text, room) + "###" + std::string(key)).c_str(), &is_on);
  if (gui.outliner().note({.role = Role::checkbox, .key = std::string(key), .name = text, .is_on = is_on}))
    is_on = !is_on;
  return is_on != before;
}

std::optional<int> choice_box(Gui& gui, std::string_view key, std::string name, const std::vector<std::string>& choices,
                              int current) {
  const std::string label = hidden_label(key);
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 size{ImGui::CalcItemWidth(), ImGui::GetFrameHeight()};
  ImDrawList& list = *ImGui::GetWindowDrawList();
  auto chosen = position_in(gui.outliner().note({.id = ImGui::GetID(label.c_str()),
                                                 .role = Role::choice,
                                                 .key = std::string(key),
                                                 .name = std::move(name),
                                                 .value = std::to_string(current),
                                                 .choices = choices,
                                                 .area = {corner.x, corner.y, size.x, size.y}}),
                            choices.size());
  if (ImGui::BeginCombo(label.c_str(), "", ImGuiComboFlags_HeightLarge | ImGuiComboFlags_NoArrowButton)) {
    for (int index = 0; index < static_cast<int>(choices.size()); ++index) {
      const std::string row = gui.shown(choices[index]) + "###" + std::to_string(index);
      if (ImGui::Selectable(row.c_str(), index == current)) chosen = index;
      if (index == current) ImGui::SetItemDefaultFocus();
    }
    ImGui::EndCombo();
  }
  const ImVec2 end{corner.x + size.x, corner.y + size.y};
  draw_fitted(gui, choices.at(current), {corner.x + ImGui::GetStyle().FramePadding.x, corner.y},
              {end.x - gui.px(22), end.y}, Overflow::cut);
  draw_chevron(gui, list, end);
  return chosen;
}

std::optional<int> slider(Gui& gui, std::string_view key, std::string name, const std::vector<std::string>& stops,
                          int current) {
  const int last = static_cast<int>(stops.size()) - 1;
  int position = current;
  // ImGui moves it, and we draw it: a track with a round knob.
  ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 0);
  ImGui::SliderInt(hidden_label(key).c_str(), &position, 0, last, "", ImGuiSliderFlags_NoInput);
  ImGui::PopStyleVar();
  const float knob = gui.px(gui.has_large_targets() ? 12 : 8);
  const float middle = (ImGui::GetItemRectMin().y + ImGui::GetItemRectMax().y) / 2;
  const float left = ImGui::GetItemRectMin().x + knob;
  const float right = ImGui::GetItemRectMax().x - knob;
  const float at = std::lerp(left, right, static_cast<float>(position) / static_cast<float>(std::max(last, 1)));
  const ImU32 accent = ImGui::GetColorU32(ImGuiCol_SliderGrab);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const float half = gui.px(3);
  list.AddRectFilled({left, middle - half}, {right, middle + half}, ImGui::GetColorU32(ImGuiCol_Border, 0.6F), half);
  list.AddRectFilled({left, middle - half}, {at, middle + half}, accent, half);
  list.AddCircleFilled({at, middle}, knob, accent);
  ImGui::RenderNavHighlight(ImGui::GetCurrentContext()->LastItemData.Rect, ImGui::GetItemID());

  const auto event = gui.outliner().note({.role = Role::slider,
                                          .key = std::string(key),
                                          .name = std::move(name),
                                          .value = std::to_string(position),
                                          .choices = stops});
  position = position_in(event, stops.size()).value_or(position);
  return position == current ? std::nullopt : std::optional(position);
}

std::optional<std::string> text_field(Gui& gui, const Field& field, const std::string& text) {
  const ImGuiID id = ImGui::GetID(hidden_label(field.key).c_str());
  const auto earlier = gui.draft(id);
  std::string draft = earlier.value_or(text);
  edit(gui, field, draft);
  if (ImGui::IsItemActive()) gui.keep_draft(id, draft);
  const auto event = gui.outliner().note(field_control(Role::field, field, text));
  const bool is_written = event && event->kind == ControlEvent::Kind::write;
  if (is_written) draft = event->text;
  const bool is_finished = is_written || (earlier && !ImGui::IsItemActive());
  return is_finished && draft != text ? std::optional(std::string(trim(draft))) : std::nullopt;
}

Typing live_field(Gui& gui, const Field& field, std::string& text) {
  Typing typing{.is_changed = edit(gui, field, text),
                .is_entered = ImGui::IsItemDeactivated() && gui.key() == "return",
                .rows = ImGui::IsItemActive() ? int{gui.key() == "down"} - int{gui.key() == "up"} : 0};
  const auto event = gui.outliner().note(field_control(field.is_cell ? Role::cell : Role::live_field, field, text));
  if (!event) return typing;
  using Kind = ControlEvent::Kind;
  if (event->kind == Kind::write) text = event->text;
  return {event->kind == Kind::write, event->kind == Kind::enter,
          int{event->kind == Kind::down} - int{event->kind == Kind::up}};
}

void dialog_title(Gui& gui, std::string_view text) {
  ImGui::PushFont(gui.large());
  wrapped(gui, text, gui.theme().ink, Role::heading);
  ImGui::PopFont();
}

void heading(Gui& gui, std::string_view text) {
  ImGui::Dummy({0, gui.px(2)});
  ImGui::PushFont(gui.bold());
  wrapped(gui, text, gui.theme().ink, Role::heading);
  ImGui::PopFont();
}

void words(Gui& gui, std::string_view text, Colour colour) {
  if (!text.empty()) wrapped(gui, text, colour, Role::text);
}

void hint(Gui& gui, std::string_view text) {
  gui.outliner().explain(text);
  draw_hint(gui, text);
}

void row_label(Gui& gui, std::string_view text, std::string_view help) {
  const float start = ImGui::GetCursorPosX();
  const float usual = gui.px(gui.has_large_targets() ? 98 : 90);
  const float needed = width_of(gui, text) + gui.px(8);
  const float whole = ImGui::GetContentRegionAvail().x;
  const bool has_own_row = needed > std::max(usual, whole * 0.56F);
  if (!has_own_row) ImGui::AlignTextToFramePadding();
  ImGui::TextUnformatted(shown_in_lines(gui, text, whole).c_str());
  draw_hint(gui, help);
  if (!has_own_row) {
    ImGui::SameLine();
    // Long labels line up too, at the middle of a wide panel.
    ImGui::SetCursorPosX(start + std::max(needed, needed > usual && whole > gui.px(400) ? whole * 0.52F : usual));
  }
  ImGui::SetNextItemWidth(whole_line);
}

float button_width(Gui& gui, std::string_view text) {
  return std::max(width_of(gui, text) + gui.px(20), ImGui::GetFrameHeight());
}

float share_of_line(int count) {
  const auto gaps = static_cast<float>(count - 1) * ImGui::GetStyle().ItemSpacing.x;
  return std::floor((ImGui::GetContentRegionAvail().x - gaps) / static_cast<float>(count));
}

}  // namespace monty::ui
