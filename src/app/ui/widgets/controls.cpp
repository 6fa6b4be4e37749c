#include "app/ui/widgets/controls.h"

#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <array>

#include "app/ui/widgets/style.h"
#include "core/text.h"
#include "draw/bidi.h"
#include "draw/wrapping.h"

namespace monty::ui {
namespace {

using Role = Control::Role;

/// ImGui hides what follows "##" in a label, and takes it for the id.
std::string face_of(std::string_view label) { return std::string(label.substr(0, label.find("##"))); }

/// A button of a set width gives up its padding before it cuts its text.
bool press(Gui& gui, const std::string& label, Control control, float width) {
  const ImVec2 padding = ImGui::GetStyle().FramePadding;
  if (width == 0) width = button_width(gui, face_of(label));
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, padding.y});
  const bool is_pressed = ImGui::Button(gui.shown(label).c_str(), {width, 0});
  ImGui::PopStyleVar();
  return gui.outliner().note(std::move(control)) || is_pressed;
}

bool strong_press(Gui& gui, const std::string& label, Control control, float width) {
  const Theme& theme = gui.theme();
  ImGui::PushStyleColor(ImGuiCol_Text, to_imgui(theme.on_accent));
  ImGui::PushStyleColor(ImGuiCol_Button, to_imgui(theme.accent));
  ImGui::PushStyleColor(ImGuiCol_ButtonHovered, to_imgui(mixed(theme.accent, theme.ink, 0.15)));
  ImGui::PushStyleColor(ImGuiCol_ButtonActive, to_imgui(mixed(theme.accent, theme.ink, 0.3)));
  ImGui::PushFont(gui.bold());
  const bool is_pressed = press(gui, label, std::move(control), width);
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

/// One line within the button just drawn, cut off at `right` if it is too long.
void draw_face(const Gui& gui, const std::string& text, float right) {
  const ImVec2 corner = ImGui::GetItemRectMin();
  ImGui::RenderTextEllipsis(ImGui::GetWindowDrawList(),
                            {corner.x + gui.px(10), corner.y + ImGui::GetStyle().FramePadding.y},
                            {right, ImGui::GetItemRectMax().y}, right, right, text.c_str(), nullptr, nullptr);
}

std::optional<int> position_in(const std::optional<ControlEvent>& event, std::size_t count) {
  const auto position = event ? parse_count(event->text) : std::nullopt;
  return position && *position < count ? std::optional(static_cast<int>(*position)) : std::nullopt;
}

/// While it is typed in, a field holds its letters in the order of typing. At rest it shows them in that of reading,
/// and ends them in dots if they do not fit, lest 1/100000 read as 1/1000.
bool edit(Gui& gui, const Field& field, std::string& text) {
  const std::string label = "##" + field.name;
  const std::string shown = gui.shown(text);
  const bool is_cut = ImGui::CalcTextSize(shown.c_str()).x > ImGui::CalcItemWidth() - ImGui::GetStyle().FramePadding.x;
  const bool is_redrawn = (shown != text || is_cut) && ImGui::GetActiveID() != ImGui::GetID(label.c_str());
  if (is_redrawn) ImGui::PushStyleColor(ImGuiCol_Text, 0);
  const bool is_changed =
      ImGui::InputTextWithHint(label.c_str(), field.placeholder.c_str(), &text, ImGuiInputTextFlags_AutoSelectAll);
  if (is_redrawn) {
    ImGui::PopStyleColor();
    draw_face(gui, shown, ImGui::GetItemRectMax().x);
  }
  return is_changed;
}

Control field_control(Role role, const Field& field, const std::string& text) {
  return {
      .role = role, .name = field.name, .value = text, .choices = {field.placeholder}, .is_numeric = field.is_numeric};
}

/// Dear ImGui wraps what it is shown, which would put the end of a right-to-left sentence on the first line.
std::string shown_in_lines(Gui& gui, std::string_view text, float width) {
  if (!runs_right_to_left(text)) return gui.shown(text);
  const auto width_of = [&](std::string_view part) { return ImGui::CalcTextSize(gui.shown(part).c_str()).x; };
  return gui.shown(join(wrap(text, width, width_of, LongWords::split), "\n"));
}

void wrapped(Gui& gui, std::string_view text, Colour colour, Role role) {
  ImGui::PushStyleColor(ImGuiCol_Text, to_imgui(colour));
  ImGui::PushTextWrapPos(0);
  ImGui::TextUnformatted(shown_in_lines(gui, text, ImGui::GetContentRegionAvail().x).c_str());
  ImGui::PopTextWrapPos();
  ImGui::PopStyleColor();
  gui.outliner().note({.role = role, .name = std::string(text)});
}

void draw_hint(Gui& gui, std::string_view text) {
  if (text.empty() || !gui.may_hint() || !ImGui::IsItemHovered() || ImGui::IsAnyItemActive()) return;
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {gui.px(10), gui.px(7)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(gui.px(300));
  ImGui::TextUnformatted(shown_in_lines(gui, text, gui.px(300) - ImGui::GetCursorPosX()).c_str());
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
  ImGui::PopStyleVar(2);
}

}  // namespace

bool button(Gui& gui, const std::string& text, bool is_strong, float width) {
  return (is_strong ? strong_press : press)(gui, text, {.name = face_of(text)}, width);
}

bool named_button(Gui& gui, const std::string& face, std::string name, float width) {
  return press(gui, face, {.name = std::move(name)}, width);
}

bool toggle(Gui& gui, const std::string& text, bool is_on, float width) {
  return (is_on ? strong_press : press)(gui, text, {.role = Role::toggle, .name = face_of(text), .is_on = is_on},
                                        width);
}

bool tab(Gui& gui, std::string_view text, bool is_current, float width) {
  const Theme& theme = gui.theme();
  ImGui::PushStyleColor(ImGuiCol_Text, to_imgui(is_current ? theme.accent : theme.muted));
  ImGui::PushStyleColor(ImGuiCol_Button, to_imgui(faded(theme.accent, is_current ? 0.12 : 0)));
  ImGui::PushFont(gui.bold());
  const bool is_pressed =
      press(gui, std::string(text), {.role = Role::tab, .name = face_of(text), .is_on = is_current}, width);
  ImGui::PopFont();
  ImGui::PopStyleColor(2);
  return is_pressed;
}

bool menu_button(Gui& gui, std::string_view text, std::string name, float width) {
  ImGui::PushFont(gui.bold());
  const bool is_pressed =
      press(gui, "##menu", {.name = std::move(name)}, width == 0 ? button_width(gui, text) + gui.px(22) : width);
  draw_face(gui, gui.shown(text), ImGui::GetItemRectMax().x - gui.px(24));
  ImGui::PopFont();
  draw_chevron(gui, *ImGui::GetWindowDrawList(), ImGui::GetItemRectMax());
  return is_pressed;
}

bool menu_item(Gui& gui, std::string_view text, std::string_view keys, std::optional<bool> is_on) {
  ImGui::PushStyleColor(ImGuiCol_Button, 0);
  const bool is_pressed = press(
      gui, "##" + std::string(text),
      {.role = is_on ? Role::toggle : Role::button, .name = std::string(text), .is_on = is_on == true}, whole_line);
  ImGui::PopStyleColor();
  const ImVec2 corner = ImGui::GetItemRectMax();
  const std::string caps(gui.has_large_targets() ? "" : keys);
  const float left = corner.x - gui.px(10) - ImGui::CalcTextSize(caps.c_str()).x;
  draw_face(gui, gui.shown(text) + (is_on == true ? "  ✓" : ""), left);
  ImGui::GetWindowDrawList()->AddText({left, ImGui::GetItemRectMin().y + ImGui::GetStyle().FramePadding.y},
                                      ImGui::GetColorU32(ImGuiCol_TextDisabled), caps.c_str());
  return is_pressed;
}

bool checkbox(Gui& gui, const std::string& text, bool& is_on) {
  const bool before = is_on;
  ImGui::Checkbox(text.c_str(), &is_on);
  if (gui.outliner().note({.role = Role::checkbox, .name = text, .is_on = is_on})) is_on = !is_on;
  return is_on != before;
}

std::optional<int> choice_box(Gui& gui, std::string_view name, const std::vector<std::string>& choices, int current) {
  const std::string label = "##" + std::string(name);
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 size{ImGui::CalcItemWidth(), ImGui::GetFrameHeight()};
  ImDrawList& list = *ImGui::GetWindowDrawList();
  auto chosen = position_in(gui.outliner().note({.id = ImGui::GetID(label.c_str()),
                                                 .role = Role::choice,
                                                 .name = std::string(name),
                                                 .value = std::to_string(current),
                                                 .choices = choices,
                                                 .area = {corner.x, corner.y, size.x, size.y}}),
                            choices.size());
  if (ImGui::BeginCombo(label.c_str(), gui.shown(choices.at(current)).c_str(),
                        ImGuiComboFlags_HeightLarge | ImGuiComboFlags_NoArrowButton)) {
    for (int index = 0; index < static_cast<int>(choices.size()); ++index) {
      if (ImGui::Selectable(gui.shown(choices[index]).c_str(), index == current)) chosen = index;
      if (index == current) ImGui::SetItemDefaultFocus();
    }
    ImGui::EndCombo();
  }
  draw_chevron(gui, list, {corner.x + size.x, corner.y + size.y});
  return chosen;
}

std::optional<int> slider(Gui& gui, std::string_view name, const std::vector<std::string>& stops, int current) {
  const int last = static_cast<int>(stops.size()) - 1;
  int position = current;
  // ImGui moves it, and we draw it: a track with a round knob.
  ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 0);
  ImGui::SliderInt(("##" + std::string(name)).c_str(), &position, 0, last, "", ImGuiSliderFlags_NoInput);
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

  const auto event = gui.outliner().note(
      {.role = Role::slider, .name = std::string(name), .value = std::to_string(position), .choices = stops});
  position = position_in(event, stops.size()).value_or(position);
  return position == current ? std::nullopt : std::optional(position);
}

std::optional<std::string> text_field(Gui& gui, const Field& field, const std::string& text) {
  const ImGuiID key = ImGui::GetID(("##" + field.name).c_str());
  const auto earlier = gui.draft(key);
  std::string draft = earlier.value_or(text);
  edit(gui, field, draft);
  if (ImGui::IsItemActive()) gui.keep_draft(key, draft);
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
  ImGui::AlignTextToFramePadding();
  ImGui::TextUnformatted(gui.shown(text).c_str());
  // Long labels line up too, at the middle of a wide panel.
  const float usual = gui.px(gui.has_large_targets() ? 98 : 90);
  const float needed = ImGui::GetItemRectSize().x + gui.px(8);
  const float whole = ImGui::GetContentRegionAvail().x;
  const float width = std::max(needed, needed > usual && whole > gui.px(400) ? whole * 0.52F : usual);
  draw_hint(gui, help);
  ImGui::SameLine();
  ImGui::SetCursorPosX(start + width);
  ImGui::SetNextItemWidth(whole_line);
}

float button_width(const Gui& gui, std::string_view text) {
  const float needed = ImGui::CalcTextSize(text.data(), text.data() + text.size()).x + gui.px(20);
  return std::max(needed, ImGui::GetFrameHeight());
}

float share_of_line(int count) {
  const auto gaps = static_cast<float>(count - 1) * ImGui::GetStyle().ItemSpacing.x;
  return std::floor((ImGui::GetContentRegionAvail().x - gaps) / static_cast<float>(count));
}

}  // namespace monty::ui
