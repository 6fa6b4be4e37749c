// The panel, built from what the scene says it takes. A few settings are in sight, and the rest wait behind Settings.
#include "app/ui/controls.h"
#include "app/ui/editor.h"
#include "app/ui/frames.h"
#include "app/ui/screen.h"
#include "app/ui/setting_row.h"
#include "app/ui/style.h"

namespace monty::ui {
namespace {

/// The stage has the one button that starts and pauses a run.
void draw_actions(Screen& screen) {
  auto actions = screen.desk.lab().actions();
  std::erase_if(actions, [](const Action& action) { return !action.in_panel || action.keys == "space"; });
  const float half = share_of_line(2);
  for (std::size_t i = 0; i < actions.size(); ++i) {
    const bool is_alone = actions.size() <= 2 || (i % 2 == 0 && i + 1 == actions.size());
    if (i % 2 == 1 && !is_alone) ImGui::SameLine();
    ImGui::BeginDisabled(!actions[i].enabled);
    if (button(screen.gui, actions[i].label, false, is_alone ? whole_line : half)) send(screen, actions[i].move);
    ImGui::EndDisabled();
  }
}

void draw_speed(Screen& screen) {
  constexpr int last = 24;
  Gui& gui = screen.gui;
  View& view = screen.desk.lab().view();
  row_label(gui, "Speed", "From one trial at a time to as fast as the machine goes");
  if (toggle(gui, "Auto", !view.speed)) view.speed = view.speed ? std::nullopt : std::optional(0.0);
  hint(gui, "Start slowly, then speed up");
  ImGui::SameLine(0, gui.px(3));
  ImGui::SetNextItemWidth(whole_line);
  std::vector<std::string> stops{"One at a time"};
  for (int stop = 1; stop < last; ++stop) stops.push_back(std::to_string(stop));
  stops.emplace_back("Flat out");
  if (const auto stop = slider(gui, "Speed", stops, static_cast<int>(std::lround(view.speed.value_or(0) * last)))) {
    view.speed = 1.0 * *stop / last;
  }
}

/// Returns the story of the preset in force.
std::string draw_presets(Screen& screen) {
  Lab& lab = screen.desk.lab();
  const auto& presets = lab.kind().rulebook->presets;
  const auto current = std::ranges::find(presets, lab.rules(), &Preset::settings);
  std::vector<std::string> names(presets.size());
  std::ranges::transform(presets, names.begin(), &Preset::name);
  if (current == presets.end()) names.emplace_back("Your own");
  const char* name = screen.desk.has_source() ? "Example" : "Rules";
  row_label(screen.gui, name);
  const auto chosen = choice_box(screen.gui, name, names, static_cast<int>(current - presets.begin()));
  if (chosen && *chosen < std::ssize(presets)) lab.use_rules(presets[*chosen].settings);
  return current == presets.end() ? "" : current->story;
}

void draw_settings(Screen& screen, const SettingList& settings, bool in_sight) {
  const Lab& lab = screen.desk.lab();
  for (const Setting* setting : settings) {
    if (setting->in_sight != in_sight || setting->control() == Setting::Widget::editor || !lab.is_relevant(*setting))
      continue;
    if (const auto value = setting_row(screen.gui, *setting, lab.settings())) screen.desk.change(*setting, *value);
  }
}

bool has_presets(const SceneKind& kind) { return kind.rulebook != nullptr && !kind.rulebook->presets.empty(); }

/// Rules go with the scene's own settings, unless there are presets for them to go under.
SettingList own_settings(const SceneKind& kind) {
  return kind.rulebook == nullptr || has_presets(kind) ? kind.settings : kind.settings + kind.rulebook->settings;
}

void draw_all_settings(Screen& screen, const SceneKind& kind, const SettingList& own) {
  if (kind.run) {
    draw_actions(screen);
    draw_speed(screen);
  }
  draw_settings(screen, own, false);
  std::string story;
  if (has_presets(kind)) {
    story = draw_presets(screen);
    for (const bool in_sight : {true, false}) draw_settings(screen, kind.rulebook->settings, in_sight);
  }
  draw_settings(screen, {&setting::seed}, false);
  if (!kind.run) draw_actions(screen);
  // Last, since it comes and goes, and would move a slider from under the pointer.
  words(screen.gui, story, screen.gui.theme().muted);
}

/// The editor has the room that the controls in sight leave, down to half of the panel.
void draw_source(Screen& screen, const SettingList& own, bool shows_all) {
  const float whole = ImGui::GetContentRegionAvail().y;
  const auto rows = static_cast<float>(std::ranges::count_if(own, &Setting::in_sight) + 1);
  const float spare = whole - rows * ImGui::GetFrameHeightWithSpacing() - screen.gui.px(4);
  draw_editor(screen, screen.gui.is_compact() ? whole * 0.8F : shows_all ? whole / 2 : std::max(spare, whole / 2));
}

/// On a phone it lies over the stage, under a strip with its name and the way out.
Rect draw_sheet(Screen& screen, Rect area) {
  Gui& gui = screen.gui;
  ImDrawList& list = *ImGui::GetBackgroundDrawList();
  const Rect shadow = area.inset(-gui.px(2)).moved({0, -gui.px(2)});
  list.AddRectFilled(to_imgui(shadow.at(0, 0)), to_imgui(shadow.at(1, 1)), IM_COL32(0, 0, 0, 50), gui.px(16),
                     ImDrawFlags_RoundCornersTop);
  list.AddRectFilled(to_imgui(area.at(0, 0)), to_imgui(area.at(1, 1)), ImColor(to_imgui(gui.theme().panel)), gui.px(14),
                     ImDrawFlags_RoundCornersTop);
  begin_area(gui, Section::Role::panel, "Top of the sheet", area.cut_top(gui.px(54)), {gui.px(14), gui.px(8)},
             ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::PushFont(gui.bold());
  ImGui::AlignTextToFramePadding();
  ImGui::TextUnformatted(screen.desk.has_table()    ? "The class's table"
                         : screen.desk.has_source() ? "Your program"
                                                    : "Settings");
  ImGui::PopFont();
  ImGui::SameLine(static_cast<float>(area.width) - gui.px(14 + 80));
  if (button(gui, "Done", true, gui.px(80))) send(screen, "settings");
  ImGui::End();
  return area;
}

}  // namespace

bool Screen::has_settings() const {
  const SceneKind& kind = desk.lab().kind();
  return !kind.settings.empty() || kind.rulebook != nullptr || kind.table != nullptr || kind.run || kind.is_played();
}

bool Screen::shows_panel(bool is_compact) const {
  if (!has_settings()) return false;
  if (shows_settings || keys_in_panel || is_typing_in_table || cell_to_focus) return true;
  if (is_compact) return false;
  if (desk.has_table()) return !is_folded || !desk.sheet_problems().empty();
  if (is_full_screen || desk.lab().kind().folds_panel) return false;
  if (desk.has_source()) return !is_folded;
  const auto parameters = desk.lab().parameters();
  return !is_folded && std::ranges::any_of(own_settings(desk.lab().kind()) + parameters->list(), &Setting::in_sight);
}

void draw_panel(Screen& screen, Rect area) {
  Gui& gui = screen.gui;
  const SceneKind& kind = screen.desk.lab().kind();
  if (gui.is_compact()) area = draw_sheet(screen, area);
  if (screen.wants_panel_focus) ImGui::SetNextWindowFocus();
  begin_area(gui, Section::Role::panel, "Panel", area, {gui.px(14), gui.px(gui.is_compact() ? 6 : 14)});
  if (screen.wants_panel_focus) start_keyboard_navigation();
  screen.wants_panel_focus = false;
  ImGui::PushID(&kind);

  const auto parameters = screen.desk.lab().parameters();
  const SettingList own = own_settings(kind) + parameters->list();
  const bool shows_all = screen.shows_settings || screen.keys_in_panel;
  if (kind.table != nullptr) {
    draw_class_table(screen);
    if (shows_all && !gui.is_compact()) draw_all_settings(screen, kind, own);
  } else {
    if (screen.desk.has_source()) draw_source(screen, own, shows_all);
    draw_settings(screen, own, true);
    if (shows_all) draw_all_settings(screen, kind, own);
    if (!shows_all && tab(gui, "More settings", false, whole_line)) send(screen, "settings");
  }
  ImGui::PopID();
  ImGui::End();
}

}  // namespace monty::ui
