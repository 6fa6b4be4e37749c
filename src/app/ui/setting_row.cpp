// The control for a setting, chosen from its description.
#include "app/ui/controls.h"
#include "core/text.h"

namespace monty::ui {
namespace {

using Kind = Setting::Kind;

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
std::optional<std::string> count_field(Gui& gui, const Setting& setting, const Settings& settings) {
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
  auto value = text_field(gui, "##count", shown, "auto");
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

std::optional<std::string> toggles(Gui& gui, const Setting& setting, const Settings& settings) {
  const auto choices = setting.choices.keys();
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
    const auto chosen = choice_box(("##" + std::to_string(i)).c_str(), values[i], setting.choices.keys());
    if (chosen) values[i] = *chosen;
    is_changed = is_changed || chosen;
  }
  return is_changed ? std::optional(join(values, ",")) : std::nullopt;
}

std::optional<std::string> suggested_text(Gui& gui, const Setting& setting, const Settings& settings) {
  const auto suggestions = setting.choices.keys();
  const std::string current = settings.text(setting);
  std::optional<std::string> value;
  for (const std::string& suggestion : suggestions) {
    if (button(gui, suggestion, suggestion == current)) value = suggestion;
    ImGui::SameLine(0, gui.px(3));
  }
  ImGui::SetNextItemWidth(-FLT_MIN);
  const bool is_suggested = std::ranges::count(suggestions, current) > 0;
  const auto typed = text_field(gui, "##text", is_suggested ? "" : current, suggestions.empty() ? "none" : "a,b,c…");
  return typed ? typed : value;
}

std::optional<std::string> control_for(Gui& gui, const Setting& setting, const Settings& settings) {
  if (setting.kind == Kind::count) return count_field(gui, setting, settings);
  if (setting.kind == Kind::choice) return choice_box("##choice", settings.text(setting), setting.choices.keys());
  return suggested_text(gui, setting, settings);
}

}  // namespace

std::optional<std::string> setting_row(Gui& gui, const Setting& setting, const Settings& settings) {
  gui.need_letters(settings.text(setting));
  ImGui::PushID(std::string(setting.name).c_str());
  const bool has_several_boxes = setting.control() == Setting::Widget::menus;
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
