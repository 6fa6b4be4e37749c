#include "activities/staged/scenes.h"

#include <deque>
#include <stdexcept>

#include "activities/pool/events.h"
#include "activities/pool/scene.h"
#include "activities/pool/usual_events.h"
#include "activities/predict/vote.h"
#include "activities/simulate/run_scene.h"
#include "activities/staged/staged.h"
#include "core/messages.h"
#include "experiment/program/model.h"
#include "experiment/program/solving.h"
#include "stage/plain_rulebook.h"

namespace monty::staged {
namespace {

/// The rules and parameters that are not at their defaults.
Settings essence_of(const Example& example, const SettingList& own_rules, const Settings& settings) {
  Settings rules = without_defaults(own_rules, settings);
  if (settings.has(usual_events)) rules.set(usual_events, "");
  const auto controls = example.experiment.parameters(settings);
  for (const Setting* control : controls->list()) {
    if (Fraction::parse(settings.text(*control)) != Fraction::parse(control->fallback))
      rules.set(*control, settings.text(*control));
  }
  return rules;
}

Rulebook rulebook_of(const Example& example, const SettingList& own_rules) {
  return {
      .settings = own_rules,
      .mend = [&example](
                  Settings& settings,
                  const Setting& changed) { example.give_way(settings, parameter_name(changed.name).value_or("")); },
      .matters = [](const Setting& rule, const SceneKind&,
                    const Settings& given) { return &rule != &usual_events || given.has(rule); },
      .essence = [&example, own_rules](const Settings& settings) { return essence_of(example, own_rules, settings); }};
}

}  // namespace

Recipe opening_of(const Example& example, const Settings& given, std::string scene, bool is_for_window) {
  const bool is_run = !is_for_window || given.has(program::setting::trials) || given.has(setting::close_up);
  if (scene.empty() && example.has_stage) return {std::string(example.name) + (is_run ? "" : "-vote")};
  if (scene.empty()) scene = is_run ? "own-simulate" : "own-play";
  return {std::move(scene), example.as_code({})};
}

}  // namespace monty::staged

namespace monty {

Topic staged_topic(Topic topic) {
  if (topic.scenes == nullptr) topic.scenes = staged_scenes;
  static std::deque<Rulebook> rulebooks;
  const Example* example = find_example(topic.id);
  if (example == nullptr) throw std::logic_error(std::string(topic.id) + " is not the name of its topic's example");
  topic.label = example->label;
  topic.experiment = &example->experiment;
  topic.example = example;
  topic.rulebook = &rulebooks.emplace_back(staged::rulebook_of(*example, topic.stage.rules));
  topic.ballot.name = topic.id;
  topic.ballot.right = [example, make = topic.stage.make](const Settings& settings) {
    const python::Experiment program = example->program(settings);
    return make({program, settings})->right_answer(program::solve(program));
  };
  if (topic.pooling.noun.many.empty()) topic.pooling.noun = topic.noun;
  topic.pooling = with_table(std::move(topic.pooling), *example, topic.stage.rules);
  return topic;
}

std::vector<SceneKind> staged_scenes(const Topic& topic) {
  const auto on_stage = [&](SceneKind kind, auto make) {
    kind.settings = topic.stage.settings;
    kind.make = [&topic, make](const Recipe& recipe) { return make(topic, recipe); };
    kind.folds_panel = true;
    return kind;
  };
  SceneKind run =
      simulating(*topic.experiment, on_stage(topic.scene_kind("", translatable("Simulate")), staged::make_run));
  run.ballot = &topic.ballot;
  run.state = {&setting::close_up};

  SceneKind explanation = on_stage(topic.scene_kind("-explain", translatable("Explain")), staged::make_explanation);
  explanation.role = SceneKind::Role::explains;
  explanation.place = {&topic.stage.step()};
  explanation.window_defaults = {{std::string(topic.stage.step().name), "1"}};

  SceneKind samples = samples_scene(topic);
  samples.folds_panel = true;
  return {on_stage(predict_scene(topic), staged::make_vote), run, explanation, pool_scene(topic), samples};
}

}  // namespace monty
