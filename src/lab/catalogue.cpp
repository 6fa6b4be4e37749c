#include "lab/catalogue.h"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "activities/topic.h"
#include "core/error.h"
#include "core/messages.h"
#include "core/text.h"

namespace monty {

// The scenes that belong to no topic.
SceneKind lesson_vote_scene();
SceneKind lesson_vote_again_scene();
SceneKind lesson_pairs_scene();
SceneKind lesson_recap_scene();
SceneKind lesson_question_scene();
SceneKind home_scene();

namespace {

void add_missing(const Settings& defaults, Settings& settings) {
  for (const auto& [name, value] : defaults.values()) {
    if (!settings.values().contains(name)) settings.set(name, value);
  }
}

}  // namespace

const std::vector<SceneKind>& scene_kinds() {
  static const std::vector<SceneKind> all = [] {
    std::vector<SceneKind> kinds;
    for (const Topic& topic : topics()) {
      for (SceneKind& kind : topic.scenes(topic)) kinds.emplace_back(std::move(kind)).topic = &topic;
    }
    kinds.insert(kinds.end(), {lesson_vote_scene(), lesson_vote_again_scene(), lesson_pairs_scene(),
                               lesson_recap_scene(), lesson_question_scene(), home_scene()});
    return kinds;
  }();
  return all;
}

std::vector<const SceneKind*> scenes_of(const Topic* topic) {
  std::vector<const SceneKind*> kinds;
  for (const SceneKind& kind : scene_kinds()) {
    if (topic != nullptr && kind.topic == topic) kinds.push_back(&kind);
  }
  return kinds;
}

std::string_view topic_label(const SceneKind& kind) { return kind.topic == nullptr ? "" : kind.topic->label; }

const SceneKind& first_scene() { return scene_kinds().front(); }

const SceneKind& find_scene(std::string_view name) {
  const auto found = std::ranges::find(scene_kinds(), name, &SceneKind::name);
  if (found != scene_kinds().end()) return *found;
  // All the scenes make a long list, so a slip is answered with those that begin alike.
  std::vector<std::string> names;
  std::vector<std::string> alike;
  for (const SceneKind& kind : scene_kinds()) {
    names.emplace_back(kind.name);
    if (name.size() > 1 && kind.name.starts_with(lower(name.substr(0, 2)))) alike.emplace_back(kind.name);
  }
  if (!alike.empty())
    throw InputError(tr("{name} is not a scene; did you mean {scenes}?", quote(name), or_list(alike)));
  throw InputError(tr("{name} is not a scene; use {scenes}", quote(name), or_list(names)));
}

const SceneKind& scene_for_results(const SceneKind& showing) {
  if (showing.table != nullptr) return showing;
  const SceneKind* found = nullptr;
  for (const SceneKind& kind : scene_kinds()) {
    if (kind.table != nullptr && kind.topic == showing.topic) return kind;
    if (kind.table != nullptr && found == nullptr) found = &kind;
  }
  if (found == nullptr) throw std::logic_error("no scene shows a class's table");
  return *found;
}

std::vector<const TableKind*> table_kinds() {
  std::vector<const TableKind*> tables;
  for (const SceneKind& scene : scene_kinds()) {
    if (scene.table != nullptr && std::ranges::count(tables, scene.table) == 0) tables.push_back(scene.table);
  }
  return tables;
}

SettingList all_settings(const SceneKind& kind) {
  SettingList all{&setting::seed, &setting::threads};
  const SettingList rules = kind.rulebook == nullptr ? SettingList{} : kind.rulebook->settings;
  for (const SettingList* more : {&kind.settings, &rules, &kind.state, &kind.place, &view_settings()}) {
    all = all + *more;
  }
  return all;
}

Settings with_starting_rules(const SceneKind& kind, Settings settings) {
  if (kind.rulebook != nullptr) add_missing(kind.topic->stage.starting_rules, settings);
  return settings;
}

Recipe checked(const SceneKind& kind, Recipe recipe) {
  Settings& settings = recipe.settings;
  const SettingList known = all_settings(kind);
  for (const auto& [name, value] : settings.values()) {
    if (const Setting* setting = find_setting(known, name)) {
      settings.make_canonical(*setting);
    } else if (!parameter_name(name)) {
      throw InputError(
          {fmt::format("{} means nothing to the scene {}; leave it out", quote(as_option(name)), kind.name),
           tr("The scene {scene} has no setting {name}", kind.name, quote(name))});
    }
  }
  check_parameters(kind.parameters(settings)->list(), settings);
  if (kind.rulebook != nullptr && kind.topic->stage.unstated_rules != nullptr)
    add_missing(kind.topic->stage.unstated_rules(kind, {kind.topic->example->program(settings), settings}), settings);
  read_seed(settings);
  read_size(settings);
  if (kind.ballot != nullptr) kind.ballot->read(settings);
  read_view(settings);
  if (kind.table == nullptr) recipe.class_rows.clear();
  for (const ClassRow& row : recipe.class_rows) {
    if (row.tallies.size() != kind.table->columns.size())
      throw InputError(tr("its class's table has the wrong columns"));
  }
  recipe.class_columns.clear();
  if (!recipe.class_rows.empty()) {
    auto keys = kind.table->under(settings).column_keys();
    if (keys != kind.table->column_keys()) recipe.class_columns = std::move(keys);
  }
  return recipe;
}

std::unique_ptr<Scene> make_scene(const SceneKind& kind, const Recipe& recipe) {
  try {
    return kind.make(checked(kind, recipe));
  } catch (const InputError& error) {
    if (recipe.origin.file.empty()) throw;
    throw damaged_recipe(recipe.origin.file, error);
  }
}

std::unique_ptr<Scene> make_scene(const Recipe& recipe) { return make_scene(find_scene(recipe.scene), recipe); }

InputError damaged_recipe(std::string_view file, const InputError& fault) {
  const auto because = [&](std::string_view cause) {
    return tr("cannot open {file}: its recipe is damaged, or from a newer Monty: {cause}", quote(file), cause);
  };
  return InputError({because(fault.what()), because(fault.by_label())});
}

}  // namespace monty
