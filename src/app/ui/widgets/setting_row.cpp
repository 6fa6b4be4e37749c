#include "app/ui/widgets/setting_row.h"

#include <fmt/core.h>

#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/fitted_text.h"
#include "app/ui/widgets/stops.h"
#include "core/messages.h"
#include "core/numbers.h"
#include "core/text.h"

namespace monty::ui {
namespace {

using Widget = Setting::Widget;
using Value = std::optional<std::string>;

/// With more doors than this, a slider for each would fill the panel.
constexpr int most_shares = 6;

Field field_for(const Setting& setting, std::string placeholder) {
  return {std::string(setting.name), translated(setting.label), std::move(placeholder),
          setting.kind == Setting::Kind::count && setting.most <= 10'000};
}

std::string count_text(std::optional<std::uint64_t> count) {
  if (!count) return "";
  const std::string digits = std::to_string(*count);
  const bool is_long_power =
      digits.size() > 7 && digits[0] == '1' && digits.find_first_not_of('0', 1) == std::string::npos;
  return is_long_power ? fmt::format("1e{}", digits.size() - 1) : with_separators(*count);
}

/// Typed, or stepped: by ones, or by factors of ten where the range is vast.
Value stepper(Gui& gui, const Setting& setting, const Settings& settings) {
  const bool is_vast = setting.most > 10'000;
  const auto count = parse_count(settings.text(setting));
  const float step = ImGui::GetFrameHeight() * (gui.has_large_targets() ? 1 : 0.82F);
  const float gap = gui.px(3);
  ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x - 2 * (step + gap));
  // Translators: in an empty field, whose value Monty chooses.
  Value value = text_field(gui, field_for(setting, tr("auto")), count_text(count));
  for (const bool is_up : {false, true}) {
    const std::uint64_t from = count.value_or(0);
    const std::uint64_t to = is_up     ? std::max(is_vast ? from * 10 : from + 1, setting.least)
                             : is_vast ? from / 10
                                       : from - 1;
    const bool is_allowed = to >= setting.least && to <= setting.most;
    const bool returns_to_auto = !is_up && count && !is_allowed && setting.fallback.empty();
    ImGui::SameLine(0, gap);
    ImGui::BeginDisabled(!is_allowed && !returns_to_auto);
    const std::string label = translated(setting.label);
    const std::string name = is_up ? tr("{setting}: more", label) : tr("{setting}: fewer", label);
    if (named_button(gui, is_up ? "more" : "fewer", is_up ? "+" : "−", name, step)) {
      value = returns_to_auto ? "" : std::to_string(to);
    }
    ImGui::EndDisabled();
  }
  return value;
}

Value slider_and_field(Gui& gui, const Setting& setting, const Settings& settings) {
  const std::string current = settings.text(setting);
  const auto stops = stops_of(setting);
  // The field has room for the longest of the slider's own values, so a drag never moves the track.
  const float room = ImGui::GetContentRegionAvail().x - gui.px(4);
  float field = std::max(gui.px(54), button_width(gui, current));
  for (const std::string& stop : stops) {
    const std::string shown = setting.kind == Setting::Kind::chance ? canonical_fraction(stop) : stop;
    field = std::max(field, button_width(gui, shown));
  }
  ImGui::SetNextItemWidth(std::max(room - field, gui.px(40)));
  const auto stop =
      slider(gui, "slider", tr("{setting} slider", translated(setting.label)), stops, nearest_stop(stops, current));
  ImGui::SameLine(0, gui.px(4));
  ImGui::SetNextItemWidth(whole_line);
  const Value typed = text_field(gui, field_for(setting, tr("auto")), current);
  return stop ? stops[*stop] : typed;
}

Value shares(Gui& gui, const Setting& setting, const Settings& settings) {
  // Translators: in the empty field for several chances, which are then equal.
  Value value = text_field(gui, field_for(setting, tr("all alike")), settings.text(setting));
  const int count = settings.number(*setting.shared_among);
  if (count > most_shares) return value;
  const auto chances = read_shares(settings.text(setting), count);
  const auto stops = stops_of({.kind = Setting::Kind::chance});
  for (int index = 0; index < count; ++index) {
    row_label(gui, fmt::format("  {}:  {}", index + 1, percent_label(chances[index], 0)));
    const std::string name = fmt::format("{} {}", translated(setting.label), index + 1);
    if (const auto stop = slider(gui, std::to_string(index), name, stops, nearest_stop(stops, chances[index].text()))) {
      value = shares_with(chances, index, *Fraction::parse(stops[*stop]));
    }
  }
  return value;
}

Value menu(Gui& gui, std::string_view key, std::string name, const Setting& setting, std::string_view current) {
  const auto choices = setting.choices.all();
  std::vector<std::string> labels(choices.size());
  std::ranges::transform(choices, labels.begin(), [](const Choice& choice) { return translated(choice.label); });
  const auto position = std::ranges::find(choices, current, &Choice::key) - choices.begin();
  const auto chosen = choice_box(gui, key, std::move(name), labels, static_cast<int>(position % std::ssize(choices)));
  return chosen ? Value(choices[*chosen].key) : std::nullopt;
}

/// One menu for each of a fixed number of choices, such as the two players.
Value menus(Gui& gui, const Setting& setting, const Settings& settings) {
  auto values = split(settings.text(setting), ',');
  const float width = share_of_line(static_cast<int>(values.size()));
  bool is_changed = false;
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (i > 0) ImGui::SameLine();
    ImGui::SetNextItemWidth(width);
    const Value chosen =
        menu(gui, std::to_string(i), fmt::format("{} {}", translated(setting.label), i + 1), setting, values[i]);
    if (chosen) values[i] = *chosen;
    is_changed = is_changed || chosen;
  }
  return is_changed ? Value(join(values, ",")) : std::nullopt;
}

Value toggles(Gui& gui, const Setting& setting, const Settings& settings) {
  const auto choices = setting.choices.all();
  const auto chosen = settings.several(setting);
  const int count = static_cast<int>(choices.size());
  const float width = share_of_line(count);
  Value value;
  for (int index = 0; index < count; ++index) {
    const bool is_on = std::ranges::count(chosen, index) > 0;
    if (index > 0) ImGui::SameLine();
    const bool is_pressed = toggle(gui, choices[index].key, translated(choices[index].label), is_on, width);
    if (!is_pressed || (is_on && chosen.size() == 1)) continue;
    std::vector<std::string> kept;
    for (int other = 0; other < count; ++other) {
      if ((std::ranges::count(chosen, other) > 0) != (other == index)) kept.emplace_back(choices[other].key);
    }
    value = join(kept, ",");
  }
  return value;
}

/// With a button for each value that the setting suggests.
Value field(Gui& gui, const Setting& setting, const Settings& settings) {
  const auto suggestions = setting.choices.all();
  const std::string current = settings.text(setting);
  Value value;
  const float room = ImGui::GetContentRegionAvail().x - gui.px(44) - gui.px(3) * static_cast<float>(suggestions.size());
  float needed = 0;
  for (const Choice& choice : suggestions) needed += button_width(gui, translated(choice.label));
  for (const auto& [key, label] : suggestions) {
    const float width = button_width(gui, translated(label)) * std::min(room / needed, 1.0F);
    if (toggle(gui, key, translated(label), key == current, std::max(width, 1.0F))) value = key;
    ImGui::SameLine(0, gui.px(3));
  }
  ImGui::SetNextItemWidth(whole_line);
  const bool is_suggested = std::ranges::count(suggestions, current, &Choice::key) > 0;
  const std::string placeholder = suggestions.empty() ? trc("empty field", "none") : trc("empty field", "other");
  const Value typed = text_field(gui, field_for(setting, placeholder), is_suggested ? "" : current);
  return typed ? typed : value;
}

Value tick_box(Gui& gui, const Setting& setting, const Settings& settings) {
  bool is_on = settings.has(setting);
  return checkbox(gui, setting.name, translated(setting.label), is_on) ? Value(is_on ? "on" : "") : std::nullopt;
}

Value control_for(Gui& gui, const Setting& setting, const Settings& settings) {
  switch (setting.control()) {
    case Widget::stepper: return stepper(gui, setting, settings);
    case Widget::slider: return slider_and_field(gui, setting, settings);
    case Widget::shares: return shares(gui, setting, settings);
    case Widget::menu: return menu(gui, setting.name, translated(setting.label), setting, settings.text(setting));
    case Widget::menus: return menus(gui, setting, settings);
    case Widget::toggles: return toggles(gui, setting, settings);
    case Widget::tick_box: return tick_box(gui, setting, settings);
    case Widget::field:
    case Widget::editor: break;
  }
  return field(gui, setting, settings);
}

}  // namespace

Value setting_row(Gui& gui, const Setting& setting, const Settings& settings) {
  const Widget widget = setting.control();
  const std::string label = translated(setting.label);
  const bool is_label_long =
      width_of(gui, label) > std::max(gui.px(110), ImGui::GetContentRegionAvail().x - gui.px(200));
  ImGui::PushID(std::string(setting.name).c_str());
  if (widget == Widget::menus || widget == Widget::toggles || (is_label_long && widget != Widget::tick_box)) {
    words(gui, label, gui.theme().ink);
    ImGui::SetNextItemWidth(whole_line);
  } else if (widget != Widget::tick_box) {
    row_label(gui, label, translated(setting.help));
  }
  Value value = control_for(gui, setting, settings);
  ImGui::PopID();
  return value;
}

}  // namespace monty::ui
