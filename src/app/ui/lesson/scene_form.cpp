#include "app/ui/lesson/scene_form.h"

#include <algorithm>
#include <utility>

#include "activities/topic.h"
#include "app/ui/widgets/setting_row.h"
#include "core/messages.h"
#include "lab/catalogue.h"
#include "lab/home.h"
#include "lesson/new_steps.h"

namespace monty::ui {
namespace {

/// With no topic, the lesson's own.
std::vector<const SceneKind*> scenes_to_choose(const Topic* topic, const SceneKind& current) {
  std::vector<const SceneKind*> kinds;
  for (const SceneKind& kind : scene_kinds()) {
    if (kind.topic == topic && (kind.name != home_name || &kind == &current)) kinds.push_back(&kind);
  }
  return kinds;
}

/// What the teacher wrote stays, and so do the settings that the new scene shares.
void change_scene(LessonStep& step, const SceneKind& kind) {
  const SceneKind& was = find_scene(step.scene);
  const LessonStep usual = new_step(kind);
  if (step.title == new_step(was).title) step.title = usual.title;
  for (const auto& [name, value] : Settings::Values(step.settings.values())) {
    const Setting* setting = find_setting(all_settings(was), name);
    const bool is_shared = parameter_name(name) ? kind.rulebook != nullptr && kind.rulebook == was.rulebook
                                                : std::ranges::count(all_settings(kind), setting) > 0;
    if (!is_shared) step.settings.erase(name);
  }
  step.scene = usual.scene;
  step.settings = with_starting_rules(kind, std::move(step.settings));
  step.moves = usual.moves;
  step.reveal = usual.reveal;
  step.repeats.clear();
  if (step.questions.empty()) step.questions = usual.questions;
  if (step.points.empty()) step.points = usual.points;
  if (step.pairs.empty()) step.pairs = usual.pairs;
}

void put_setting(const SceneKind& kind, const Setting& setting, const std::string& value, Settings& settings) {
  value.empty() ? settings.erase(setting) : settings.set(setting, setting.kind == Setting::Kind::flag ? "" : value);
  if (kind.rulebook == nullptr || (!kind.is_rule(setting) && !parameter_name(setting.name))) return;
  try {
    Settings mended = settings;
    mended.make_canonical(setting);
    kind.rulebook->mend(mended, setting);
    settings = std::move(mended);
  } catch (const InputError&) {
    // The value stays as it was typed, for the shelf to refuse.
  }
}

void draw_setting(LessonFields& fields, const Setting& setting, LessonStep& step, const Settings& kept,
                  const Settings& shown) {
  const std::string label = translated(setting.label);
  const std::string key(setting.name);
  const auto put = [&](const std::string& value) {
    put_setting(find_scene(step.scene), setting, value, step.settings);
  };
  if (setting.control() == Setting::Widget::editor) {
    std::string source = step.settings.text(setting);
    fields.program("source", label, source);
    if (source != step.settings.text(setting)) step.settings.set(setting, source);
  } else if (step.settings.text(setting) != kept.text(setting)) {
    // The setting's own control cannot show a value that was refused.
    fields.value(label, {key, label}, step.settings.text(setting), put);
  } else {
    const auto value = setting_row(fields.gui, setting, shown);
    if (value) put(*value);
    fields.after_control(key, value.has_value(), true);
  }
}

void draw_settings_of(LessonFields& fields, LessonStep& step, const LessonStep& kept, bool in_sight) {
  if (step.scene != kept.scene) return;
  const SceneKind& kind = find_scene(kept.scene);
  Settings shown = kind.with_window_defaults(kept.settings);
  const auto parameters = kind.parameters(shown);
  const SettingList main =
      (kind.rulebook != nullptr ? kind.rulebook->settings : SettingList{}) + kind.settings + parameters->list();
  // A board's own settings come from the step's questions and points.
  SettingList offered = kind.topic == nullptr
                            ? SettingList{}
                            : main + kind.state + kind.place +
                                  SettingList{&setting::seed, &setting::title, &setting::bare, &setting::part};
  for (const Setting* setting : all_settings(kind)) {
    if (kept.settings.has(*setting)) offered = offered + SettingList{setting};
  }
  for (const Setting* setting : offered) shown.make_canonical(*setting);
  ImGui::PushID("settings");
  for (const Setting* setting : offered) {
    const bool matters =
        !kind.is_rule(*setting) || kept.settings.has(*setting) || kind.rulebook->matters(*setting, kind, shown);
    if (matters && setting->in_sight == in_sight) draw_setting(fields, *setting, step, kept.settings, shown);
  }
  ImGui::PopID();
}

}  // namespace

const SceneKind* choose_scene(Gui& gui, const SceneKind& current) {
  std::vector<const Topic*> all{nullptr};
  std::vector<std::string> labels{tr("None: the board")};
  for (const Topic& topic : topics()) {
    all.push_back(&topic);
    labels.push_back(translated(topic.label));
  }
  row_label(gui, tr("Topic"));
  const auto topic = choice_box(gui, "topic", tr("Topic"), labels,
                                static_cast<int>(std::ranges::find(all, current.topic) - all.begin()));

  const auto kinds = scenes_to_choose(current.topic, current);
  labels.resize(kinds.size());
  std::ranges::transform(kinds, labels.begin(), [](const SceneKind* kind) { return translated(kind->label); });
  row_label(gui, tr("Scene"));
  const auto scene = choice_box(gui, "scene", tr("Scene"), labels,
                                static_cast<int>(std::ranges::find(kinds, &current) - kinds.begin()));
  if (topic && all[*topic] != current.topic) return scenes_to_choose(all[*topic], current).front();
  return scene && kinds[*scene] != &current ? kinds[*scene] : nullptr;
}

void draw_main_settings(LessonFields& fields, LessonStep& step, const LessonStep& kept) {
  draw_settings_of(fields, step, kept, true);
}

void draw_scene_fields(LessonFields& fields, LessonStep& step, const LessonStep& kept) {
  const SceneKind* chosen = choose_scene(fields.gui, find_scene(step.scene));
  if (chosen != nullptr) change_scene(step, *chosen);
  fields.after_control("scene", chosen != nullptr);
  draw_settings_of(fields, step, kept, false);
}

void draw_move_fields(LessonFields& fields, LessonStep& step) {
  words(fields.gui,
        tr("The first is made on arrival, and one more at each Next: {moves}.",
           or_list({"run", "page 2", lab_move::reveal})),
        fields.gui.theme().muted);
  fields.list("move", translatable("Move {number}"), step.moves, most_list_items);
}

}  // namespace monty::ui
