// The panel beside the stage, built from what the scene says it takes.
#include "app/ui/controls.h"
#include "app/ui/screen.h"

namespace monty::ui {
namespace {

/// The first is the one to press, and gets the whole width.
void draw_actions(Screen& screen) {
  const Lab& lab = screen.desk.lab();
  auto actions = lab.actions();
  std::erase_if(actions, [](const Action& action) { return !action.in_panel; });
  const bool has_lead = actions.size() > 2;
  const float half = share_of_line(2);
  for (std::size_t i = 0; i < actions.size(); ++i) {
    const std::size_t place = has_lead ? i + 1 : i;
    const bool is_right = place % 2 == 1 && i > 0;
    const bool is_alone = has_lead && i == 0;
    const bool is_long = actions.size() <= 2 || (!is_right && i + 1 == actions.size());
    if (is_right && !is_long) ImGui::SameLine();
    ImGui::BeginDisabled(!actions[i].enabled);
    if (button(screen.gui, actions[i].label + "###" + std::to_string(i), is_alone,
               is_alone || is_long ? -FLT_MIN : half)) {
      send(screen, actions[i].move);
    }
    ImGui::EndDisabled();
  }
}

void draw_speed(Screen& screen) {
  View& view = screen.desk.lab().view();
  row_label(screen.gui, "Speed");
  if (button(screen.gui, "Auto", !view.speed)) view.speed = view.speed ? std::nullopt : std::optional(0.0);
  hint(screen.gui, "Start slowly, then speed up");
  ImGui::SameLine(0, screen.gui.px(3));
  ImGui::SetNextItemWidth(-FLT_MIN);
  auto speed = static_cast<float>(view.speed.value_or(0));
  if (ImGui::SliderFloat("##speed", &speed, 0, 1, "", ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat))
    view.speed = speed;
  hint(screen.gui, "From one trial at a time to as fast as the machine goes");
}

void draw_presets(Screen& screen) {
  Lab& lab = screen.desk.lab();
  const auto& presets = lab.kind().rulebook->presets;
  const auto current = std::ranges::find(presets, lab.rules(), &Preset::settings);
  heading(screen.gui, "Rules");
  ImGui::SetNextItemWidth(-FLT_MIN);
  if (ImGui::BeginCombo("##preset", current == presets.end() ? "Your own" : current->name.c_str())) {
    for (const Preset& preset : presets) {
      if (ImGui::Selectable(preset.name.c_str(), current != presets.end() && &preset == &*current))
        lab.use_rules(preset.settings);
      hint(screen.gui, preset.story);
    }
    ImGui::EndCombo();
  }
  if (current != presets.end()) words(current->story, screen.gui.theme().muted);
}

void draw_setting(Screen& screen, const Setting& setting) {
  Lab& lab = screen.desk.lab();
  if (!lab.is_relevant(setting)) return;
  if (const auto value = setting_row(screen.gui, setting, lab.settings())) {
    screen.desk.dismiss_notice();
    screen.desk.attempt([&] { lab.change(setting, *value); });
  }
}

}  // namespace

void draw_panel(Screen& screen, Rect area) {
  const Gui& gui = screen.gui;
  const SceneKind& kind = screen.desk.lab().kind();
  if (screen.wants_panel_focus) ImGui::SetNextWindowFocus();
  begin_area("panel", area, {gui.px(14), gui.px(14)});
  if (screen.wants_panel_focus) start_keyboard_navigation();
  screen.wants_panel_focus = false;
  ImGui::PushID(&kind);
  if (kind.table != nullptr) {
    draw_class_table(screen);
  } else {
    draw_actions(screen);
    if (kind.run) draw_speed(screen);
    for (const Setting* setting : kind.settings) draw_setting(screen, *setting);
    draw_setting(screen, setting::seed);
    if (kind.rulebook != nullptr) {
      draw_presets(screen);
      for (const Setting* rule : kind.rulebook->settings) draw_setting(screen, *rule);
    }
    if (kind.picture_options != nullptr && button(gui, "Your own pictures…", false, -FLT_MIN))
      screen.dialog = Dialog::pictures;
  }
  ImGui::PopID();
  ImGui::End();
}

}  // namespace monty::ui
