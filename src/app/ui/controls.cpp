#include "app/ui/controls.h"

#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <map>

#include "app/ui/style.h"
#include "core/text.h"

namespace monty::ui {
namespace {

using Kind = Setting::Kind;

/// A button of a set width gives up its padding before it cuts its text.
bool centred_button(const std::string& text, float width) {
  const ImVec2 padding = ImGui::GetStyle().FramePadding;
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {width == 0 ? padding.x : 0, padding.y});
  const bool is_pressed = ImGui::Button(text.c_str(), {width, 0});
  ImGui::PopStyleVar();
  return is_pressed;
}

std::optional<std::string> choice_box(const char* id, const std::string& current,
                                      const std::vector<std::string>& choices) {
  std::optional<std::string> chosen;
  if (!ImGui::BeginCombo(id, current.c_str(), ImGuiComboFlags_HeightLarge)) return chosen;
  for (const std::string& choice : choices) {
    if (ImGui::Selectable(choice.c_str(), choice == current)) chosen = choice;
    if (choice == current) ImGui::SetItemDefaultFocus();
  }
  ImGui::EndCombo();
  return chosen;
}

/// Typed, or stepped: by ones, or by factors of ten where the range is vast.
std::optional<std::string> count_field(const Gui& gui, const Setting& setting, const Settings& settings) {
  const bool is_vast = setting.most > 10'000;
  const auto count = parse_count(settings.text(setting));
  const float step = ImGui::GetFrameHeight() * 0.82F;
  const float gap = gui.px(3);
  ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x - 2 * (step + gap));
  std::string shown = count ? with_separators(*count) : "";
  if (const auto zeros = shown.size() > 9 ? std::to_string(*count).size() - 1 : 0;
      zeros > 0 && *count == std::pow(10, zeros)) {
    shown = "1e" + std::to_string(zeros);
  }
  auto value = text_field("##count", shown, "auto");
  for (const bool is_up : {false, true}) {
    const std::uint64_t from = count.value_or(0);
    const std::uint64_t to = is_up ? (is_vast ? from * 10 : from + 1) : (is_vast ? from / 10 : from - 1);
    const bool is_allowed = to >= setting.least && to <= setting.most;
    const bool returns_to_auto = !is_up && count && !is_allowed && setting.fallback.empty();
    ImGui::SameLine(0, gap);
    ImGui::BeginDisabled(!is_allowed && !returns_to_auto);

    if (button(gui, is_up ? "+" : "−", false, step)) value = returns_to_auto ? "" : std::to_string(to);
    ImGui::EndDisabled();
  }
  return value;
}

std::optional<std::string> toggles(const Gui& gui, const Setting& setting, const Settings& settings) {
  const auto choices = split(setting.choices, ',');
  const auto chosen = settings.several(setting);
  std::optional<std::string> value;
  const float width = share_of_line(static_cast<int>(choices.size()));
  for (int index = 0; index < static_cast<int>(choices.size()); ++index) {
    const bool is_on = std::ranges::count(chosen, index) > 0;
    if (index > 0) ImGui::SameLine();
    if (!button(gui, choices[index], is_on, width) || (is_on && chosen.size() == 1)) continue;
    std::vector<std::string> kept;
    for (int other = 0; other < static_cast<int>(choices.size()); ++other) {
      if ((std::ranges::count(chosen, other) > 0) != (other == index)) kept.push_back(choices[other]);
    }
    value = join(kept, ",");
  }
  return value;
}

/// One box for each of a fixed number of choices, such as the two players.
std::optional<std::string> choice_boxes(const Setting& setting, const Settings& settings) {
  auto values = split(settings.text(setting), ',');
  const float width = share_of_line(static_cast<int>(values.size()));
  bool is_changed = false;
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (i > 0) ImGui::SameLine();
    ImGui::SetNextItemWidth(width);
    const auto chosen = choice_box(("##" + std::to_string(i)).c_str(), values[i], split(setting.choices, ','));
    if (chosen) values[i] = *chosen;
    is_changed = is_changed || chosen;
  }
  return is_changed ? std::optional(join(values, ",")) : std::nullopt;
}

std::optional<std::string> suggested_text(const Gui& gui, const Setting& setting, const Settings& settings) {
  const auto suggestions = split(setting.choices, ',');
  const std::string current = settings.text(setting);
  std::optional<std::string> value;
  for (const std::string& suggestion : suggestions) {
    if (button(gui, suggestion, suggestion == current)) value = suggestion;
    ImGui::SameLine(0, gui.px(3));
  }
  ImGui::SetNextItemWidth(-FLT_MIN);
  const bool is_suggested = std::ranges::count(suggestions, current) > 0;
  const auto typed = text_field("##text", is_suggested ? "" : current, suggestions.empty() ? "none" : "a,b,c…");
  return typed ? typed : value;
}

std::optional<std::string> control_for(const Gui& gui, const Setting& setting, const Settings& settings) {
  if (setting.kind == Kind::count) return count_field(gui, setting, settings);
  if (setting.kind == Kind::choice) return choice_box("##choice", settings.text(setting), split(setting.choices, ','));
  return suggested_text(gui, setting, settings);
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

std::optional<std::string> text_field(const char* id, std::string text, std::string_view placeholder) {
  // ImGui hands the text back only while the field is active, and it is wanted just after.
  static std::map<ImGuiID, std::string> drafts;
  const std::string before = text;
  const ImGuiID key = ImGui::GetID(id);
  if (const auto draft = drafts.find(key); draft != drafts.end()) text = draft->second;
  ImGui::InputTextWithHint(id, std::string(placeholder).c_str(), &text, ImGuiInputTextFlags_AutoSelectAll);
  if (ImGui::IsItemActive()) {
    drafts[key] = text;
    return {};
  }
  const bool was_edited = drafts.erase(key) > 0 && ImGui::IsItemDeactivated() && text != before;
  return was_edited ? std::optional(std::string(trim(text))) : std::nullopt;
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

std::optional<std::string> setting_row(Gui& gui, const Setting& setting, const Settings& settings) {
  gui.need_letters(settings.text(setting));
  ImGui::PushID(std::string(setting.name).c_str());
  const bool has_several_boxes =
      setting.kind == Kind::text && !setting.choices.empty() && split(setting.fallback, ',').size() > 1;
  const bool is_wide = has_several_boxes || setting.kind == Kind::several;
  ImGui::BeginGroup();
  is_wide ? words(setting.label, gui.theme().ink) : row_label(gui, setting.label);
  auto value = !is_wide            ? control_for(gui, setting, settings)
               : has_several_boxes ? choice_boxes(setting, settings)
                                   : toggles(gui, setting, settings);
  ImGui::EndGroup();
  const bool is_over_label = ImGui::GetMousePos().x < ImGui::GetItemRectMin().x + gui.px(84);
  if (is_over_label && !is_wide) hint(gui, setting.help);
  ImGui::PopID();
  return value;
}

}  // namespace monty::ui
