#include "app/ui/panel/panel.h"

#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/fitted_text.h"
#include "app/ui/widgets/frames.h"
#include "app/ui/widgets/setting_row.h"
#include "app/ui/widgets/style.h"
#include "core/messages.h"

namespace monty::ui {
namespace {

bool has_presets(const SceneKind& kind) { return kind.rulebook != nullptr && !kind.rulebook->presets.empty(); }

/// Rules go with the scene's own settings, unless there are presets for them to go under.
SettingList own_settings(const SceneKind& kind) {
  return kind.rulebook == nullptr || has_presets(kind) ? kind.settings : kind.settings + kind.rulebook->settings;
}

}  // namespace

/// The stage has the one button that starts and pauses a run.
void Panel::draw_actions() {
  auto actions = lab_.actions();
  std::erase_if(actions, [](const Action& action) { return !action.in_panel || action.keys == "space"; });
  const float half = share_of_line(2);
  ImGui::PushID("actions");
  for (std::size_t i = 0; i < actions.size(); ++i) {
    const bool is_alone = actions.size() <= 2 || (i % 2 == 0 && i + 1 == actions.size());
    if (i % 2 == 1 && !is_alone) ImGui::SameLine();
    ImGui::BeginDisabled(!actions[i].enabled);
    if (button(gui_, actions[i].move, actions[i].label, false, is_alone ? whole_line : half)) send_(actions[i].move);
    ImGui::EndDisabled();
  }
  ImGui::PopID();
}

void Panel::draw_speed() {
  constexpr int last = 24;
  View& view = lab_.view();
  row_label(gui_, tr("Speed"), tr("From one trial at a time to as fast as the machine goes"));
  if (toggle(gui_, "auto", tr("Auto"), !view.speed)) view.speed = view.speed ? std::nullopt : std::optional(0.0);
  hint(gui_, tr("Start slowly, then speed up"));
  ImGui::SameLine(0, gui_.px(3));
  ImGui::SetNextItemWidth(whole_line);
  std::vector<std::string> stops{tr("One at a time")};
  for (int stop = 1; stop < last; ++stop) stops.push_back(std::to_string(stop));
  stops.push_back(tr("Flat out"));
  if (const auto stop =
          slider(gui_, "speed", tr("Speed"), stops, static_cast<int>(std::lround(view.speed.value_or(0) * last)))) {
    view.speed = 1.0 * *stop / last;
  }
}

/// Returns the story of the preset in force.
std::string Panel::draw_presets() {
  const auto& presets = lab_.kind().rulebook->presets;
  const auto current = std::ranges::find(presets, lab_.rules(), &Preset::settings);
  std::vector<std::string> names(presets.size());
  std::ranges::transform(presets, names.begin(), [](const Preset& preset) { return translated(preset.name); });
  // Translators: in the list of rules or examples, for rules or a program that the user has changed.
  if (current == presets.end()) names.push_back(tr("Your own"));
  const std::string name = program_.is_on_stage() ? tr("Example") : tr("Rules");
  row_label(gui_, name);
  const auto chosen = choice_box(gui_, "preset", name, names, static_cast<int>(current - presets.begin()));
  if (chosen && *chosen < std::ssize(presets)) lab_.use_rules(presets[*chosen].settings);
  return current == presets.end() ? "" : translated(current->story);
}

void Panel::draw_settings(const SettingList& settings, bool in_sight) {
  for (const Setting* setting : settings) {
    if (setting->in_sight != in_sight || setting->control() == Setting::Widget::editor || !lab_.is_relevant(*setting))
      continue;
    if (const auto value = setting_row(gui_, *setting, lab_.settings())) stage_.change(*setting, *value);
  }
}

void Panel::draw_all_settings(const SceneKind& kind, const SettingList& own) {
  if (kind.run) {
    draw_actions();
    draw_speed();
  }
  draw_settings(own, false);
  std::string story;
  if (has_presets(kind)) {
    story = draw_presets();
    for (const bool in_sight : {true, false}) draw_settings(kind.rulebook->settings, in_sight);
  }
  draw_settings({&setting::seed}, false);
  if (!kind.run) draw_actions();
  // Last, since it comes and goes, and would move a slider from under the pointer.
  words(gui_, story, gui_.theme().muted);
}

bool Panel::has_class_tabs() const {
  return tables_.is_on_stage() &&
         (has_presets(lab_.kind()) || !(own_settings(lab_.kind()) + lab_.parameters()->list()).empty());
}

/// The table takes all the height that it is given, so the rules take turns with it.
void Panel::draw_class_tabs(float width) {
  const float half = std::floor((width - ImGui::GetStyle().ItemSpacing.x) / 2);
  if (tab(gui_, "class-table", tr("Results"), !shows_rules_, half)) shows_rules_ = false;
  ImGui::SameLine();
  if (tab(gui_, "class-rules", tr("Rules"), shows_rules_, half)) shows_rules_ = true;
}

void Panel::draw_class(const SettingList& own) {
  if (has_class_tabs() && !gui_.is_compact()) draw_class_tabs(ImGui::GetContentRegionAvail().x);
  if (!has_class_tabs() || !shows_rules_) return table_.draw();
  draw_settings(own, true);
  draw_all_settings(lab_.kind(), own);
  draw_filled_tables();
}

void Panel::draw_filled_tables() {
  words(gui_, tr("Each set of rules has a table of its own. Changing them loses nothing."), gui_.theme().muted);
  const TableKey shown = tables_.key();
  std::optional<Settings> chosen;
  for (const TallyTables::Tallies* table : lab_.classroom().tables().of_kind(*shown.kind)) {
    const std::size_t rows = table->sheet.rows().size();
    if (rows == 0 || table->key == shown) continue;
    heading(gui_, shown.kind->describe(table->key.settings));
    if (button(gui_, table->key.rules, trn("Show its {count} row", "Show its {count} rows", rows), false, whole_line))
      chosen = table->key.settings;
  }
  if (!chosen) return;
  lab_.use_rules(*chosen);
  shows_rules_ = false;
}

/// The editor has the room that the controls in sight leave, down to half of the panel.
void Panel::draw_source(const SettingList& own, bool shows_all) {
  const float whole = ImGui::GetContentRegionAvail().y;
  const auto rows = static_cast<float>(std::ranges::count_if(own, &Setting::in_sight) + 1);
  const float spare = whole - rows * ImGui::GetFrameHeightWithSpacing() - gui_.px(4);
  editor_.draw(gui_.is_compact() ? whole * 0.8F : shows_all ? whole / 2 : std::max(spare, whole / 2));
}

/// On a phone it lies over the stage, under a strip with its name and the way out.
Rect Panel::draw_sheet(Rect area) {
  ImDrawList& list = *ImGui::GetBackgroundDrawList();
  const Rect shadow = area.inset(-gui_.px(2)).moved({0, -gui_.px(2)});
  list.AddRectFilled(to_imgui(shadow.at(0, 0)), to_imgui(shadow.at(1, 1)), IM_COL32(0, 0, 0, 50), gui_.px(16),
                     ImDrawFlags_RoundCornersTop);
  list.AddRectFilled(to_imgui(area.at(0, 0)), to_imgui(area.at(1, 1)), ImColor(to_imgui(gui_.theme().panel)),
                     gui_.px(14), ImDrawFlags_RoundCornersTop);
  begin_area(gui_, Section::Role::panel, "sheet", tr("Top of the sheet"), area.cut_top(gui_.px(54)),
             {gui_.px(14), gui_.px(8)}, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  const float done_width = std::clamp(button_width(gui_, tr("Done")) + gui_.px(4), gui_.px(80), gui_.px(120));
  const float done_left = static_cast<float>(area.width) - gui_.px(14) - done_width;
  const std::string title = tables_.is_on_stage()    ? tr("The class's table")
                            : program_.is_on_stage() ? tr("Your program")
                                                     : tr("Settings");
  if (has_class_tabs()) {
    draw_class_tabs(done_left - gui_.px(26));
  } else {
    ImGui::Dummy({done_left - gui_.px(20), ImGui::GetFrameHeight()});
    ImGui::PushFont(gui_.bold());
    draw_fitted(gui_, title, ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), Overflow::shrunk);
    ImGui::PopFont();
  }
  ImGui::SameLine(done_left);
  if (button(gui_, "done", tr("Done"), true, done_width)) send_("settings");
  ImGui::End();
  return area;
}

bool Panel::has_settings() const {
  const SceneKind& kind = lab_.kind();
  return !kind.settings.empty() || kind.rulebook != nullptr || kind.table != nullptr || kind.run || kind.is_played();
}

bool Panel::is_shown(bool is_compact) const {
  if (!has_settings()) return false;
  if (shows_settings_ || has_keys_ || table_.is_typing() || table_.is_moving_focus()) return true;
  if (is_compact) return false;
  if (tables_.is_on_stage()) return !is_folded_ || !tables_.problems().empty();
  if (host_.is_full_screen() || lab_.kind().folds_panel) return false;
  if (program_.is_on_stage()) return !is_folded_;
  const auto parameters = lab_.parameters();
  return !is_folded_ && std::ranges::any_of(own_settings(lab_.kind()) + parameters->list(), &Setting::in_sight);
}

void Panel::draw(Rect area) {
  const SceneKind& kind = lab_.kind();
  if (gui_.is_compact()) area = draw_sheet(area);
  if (wants_focus_) ImGui::SetNextWindowFocus();
  begin_area(gui_, Section::Role::panel, "panel", tr("Panel"), area,
             {gui_.px(14), gui_.px(gui_.is_compact() ? 6 : 14)});
  if (wants_focus_) start_keyboard_navigation();
  wants_focus_ = false;
  ImGui::PushID(&kind);

  const auto parameters = lab_.parameters();
  const SettingList own = own_settings(kind) + parameters->list();
  const bool shows_all = shows_settings_ || has_keys_;
  if (kind.table != nullptr) {
    draw_class(own);
  } else {
    shows_rules_ = false;
    if (program_.is_on_stage()) draw_source(own, shows_all);
    draw_settings(own, true);
    if (shows_all) draw_all_settings(kind, own);
    if (!shows_all && tab(gui_, "more-settings", tr("More settings"), false, whole_line)) send_("settings");
  }
  ImGui::PopID();
  ImGui::End();
}

void Panel::toggle_settings() {
  shows_settings_ = !(shows_settings_ || has_keys_);
  // On a phone the same button brings the table.
  shows_rules_ = shows_settings_ && tables_.is_on_stage() && !gui_.is_compact();
  has_keys_ = false;
}

void Panel::fold() {
  const bool is_compact = gui_.is_compact();
  is_folded_ = is_shown(is_compact);
  has_keys_ = shows_settings_ = false;
  shows_settings_ = !is_folded_ && !is_shown(is_compact);
}

PanelHolds Panel::holds() const {
  return program_.is_on_stage() ? PanelHolds::code : tables_.is_on_stage() ? PanelHolds::table : PanelHolds::settings;
}

void Panel::enter_table() {
  shows_rules_ = false;
  table_.enter();
  shows_settings_ = shows_settings_ || gui_.is_compact();
  is_folded_ = is_folded_ && !host_.is_page();
}

}  // namespace monty::ui
