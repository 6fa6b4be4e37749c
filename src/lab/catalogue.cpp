#include "lab/catalogue.h"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "activities/predict/ballot.h"
#include "activities/simulate/convergence.h"
#include "activities/staged/scenes.h"
#include "core/error.h"
#include "core/text.h"
#include "lab/home.h"

// Each names the function, in the scene's own file, that describes it.
#define MONTY_SCENES(SCENE)      \
  SCENE(doors_play_scene)        \
  SCENE(doors_simulate_scene)    \
  SCENE(doors_cases_scene)       \
  SCENE(doors_explain_scene)     \
  SCENE(doors_host_scene)        \
  SCENE(doors_mystery_scene)     \
  SCENE(doors_vote_scene)        \
  SCENE(doors_class_scene)       \
  SCENE(doors_sceptic_scene)     \
  SCENE(doors_samples_scene)     \
  SCENE(pi_scene)                \
  SCENE(pi_compare_scene)        \
  SCENE(pi_samples_scene)        \
  SCENE(circle_scene)            \
  SCENE(buffon_scene)            \
  SCENE(buffon_samples_scene)    \
  SCENE(area_scene)              \
  SCENE(area_samples_scene)      \
  SCENE(rps_play_scene)          \
  SCENE(rps_simulate_scene)      \
  SCENE(builder_scene)           \
  SCENE(own_play_scene)          \
  SCENE(own_simulate_scene)      \
  SCENE(own_explain_scene)       \
  SCENE(own_samples_scene)       \
  SCENE(lesson_vote_scene)       \
  SCENE(lesson_vote_again_scene) \
  SCENE(lesson_pairs_scene)      \
  SCENE(lesson_recap_scene)      \
  SCENE(lesson_question_scene)   \
  SCENE(home_scene)

namespace monty {

#define MONTY_DECLARE(describe) SceneKind describe();
MONTY_SCENES(MONTY_DECLARE)

namespace {

std::vector<SceneKind> with_default_scenes(std::vector<SceneKind> kinds) {
  const std::vector<SceneKind> unit = unit::unit_scenes();
  kinds.insert(std::ranges::find(kinds, "pi", &SceneKind::name), unit.begin(), unit.end());
  for (const Experiment* experiment : experiments()) {
    if (std::ranges::count(kinds, experiment, &SceneKind::experiment) == 0)
      kinds.push_back(convergence_scene(*experiment));
  }
  return kinds;
}

}  // namespace

const std::vector<SceneKind>& scene_kinds() {
#define MONTY_LIST(describe) describe(),
  static const std::vector<SceneKind> kinds = with_default_scenes({MONTY_SCENES(MONTY_LIST)});
  return kinds;
}

const std::vector<Idea>& ideas() {
  static const std::vector<Idea> all{
      {"Start here",
       &Theme::switching,
       {{"doors-play", "One car, two goats. Should you switch?", {"goat", "door", "car"}}}},
      {"Weighing evidence",
       &Theme::accent,
       {{"medical-test", "You tested positive. Are you ill?", {"card-medical-test"}},
        {"boxes", "One coin is gold. Is the other?", {"card-boxes"}},
        {"prisoners", "Does the warden's word help you?", {"card-prisoners"}}}},
      {"Adding up chance",
       &Theme::staying,
       {{"dice", "Which total should you bet on?", {"card-dice"}},
        {"galton", "Where do the balls pile up?", {"card-galton"}},
        {"ruin", "Will you reach your goal, or go broke?", {"card-ruin"}}}},
      {"Measuring by chance",
       &Theme::inside,
       {{"pi", "Can random dots find π?", {"card-pi"}},
        {"buffon", "How many needles cross a line?", {"card-buffon"}},
        {"area", "How much lies under a curve?", {"card-area"}}}},
      {"What random looks like",
       &Theme::outside,
       {{"streaks", "Can you fake a row of coins?", {"card-streaks"}},
        {"birthday", "Do two of you share a birthday?", {"card-birthday"}},
        {"rps-play", "Can you keep a machine guessing?", {"rock", "paper", "scissors"}}}},
      {"Make your own",
       &Theme::third,
       {{"builder", "Coins, dice, a spinner or an urn, with no code", {"card-builder"}},
        {"own-play", "Any experiment, written in Python", {"card-code"}}}}};
  return all;
}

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
    throw InputError(fmt::format("{} is not a scene; did you mean {}?", quote(name), listed(alike, "or")));
  throw InputError(fmt::format("{} is not a scene; use {}", quote(name), listed(names, "or")));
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

SettingList all_settings(const SceneKind& kind) {
  SettingList all{&setting::seed, &setting::threads};
  const SettingList rules = kind.rulebook == nullptr ? SettingList{} : kind.rulebook->settings;
  for (const SettingList* more : {&kind.settings, &rules, &kind.state, &kind.place, &view_settings()}) {
    all = all + *more;
  }
  return all;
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
           fmt::format("The scene {} has no setting {}", kind.name, quote(name))});
    }
  }
  check_parameters(kind.parameters(settings)->list(), settings);
  read_seed(settings);
  read_size(settings);
  if (kind.ballot != nullptr) kind.ballot->check(settings);
  read_view(settings);
  if (kind.table == nullptr) recipe.class_rows.clear();
  for (const ClassRow& row : recipe.class_rows) {
    if (row.tallies.size() != kind.table->columns.size()) throw InputError("its class's table has the wrong columns");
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
  const std::string start = fmt::format("cannot open {}: its recipe is damaged, or from a newer Monty: ", quote(file));
  return InputError({start + fault.what(), start + fault.by_label()});
}

}  // namespace monty
