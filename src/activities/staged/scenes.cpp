#include "activities/staged/scenes.h"

#include <deque>
#include <map>

#include "activities/pool/ready_made.h"
#include "activities/samples/samples.h"
#include "activities/simulate/run_scene.h"
#include "activities/staged/staged.h"
#include "experiment/program/model.h"
#include "experiment/program/solving.h"

// Each names a folder, and with `_stage` the function there that describes its stage.
#define MONTY_STAGES(STAGE) \
  STAGE(medical_test)       \
  STAGE(boxes)              \
  STAGE(prisoners)          \
  STAGE(birthday)           \
  STAGE(dice)               \
  STAGE(streaks)            \
  STAGE(galton)             \
  STAGE(ruin)

namespace monty::unit {

#define MONTY_DECLARE_STAGE(folder) StageKind folder##_stage();
MONTY_STAGES(MONTY_DECLARE_STAGE)
SceneKind streaks_row_scene();

namespace {

// A rulebook's functions carry nothing with them, so each experiment gets its own copy of these.
template <StageKind (*describe)()>
const Example& example_for() {
  static const Example& example = *find_example(describe().name);
  return example;
}

/// The parameters that are not at their defaults.
Settings essence_of(const Example& example, const Settings& settings) {
  Settings rules;
  const auto controls = example.experiment.parameters(settings);
  for (const Setting* control : controls->list()) {
    if (Fraction::parse(settings.text(*control)) != Fraction::parse(control->fallback))
      rules.set(*control, settings.text(*control));
  }
  return rules;
}

/// A figure shows the last step unless it is told otherwise. Explanations of one length share a line of the help.
const Setting& step_among(int steps) {
  static std::map<std::string, Setting> settings;
  auto& [last, setting] = *settings.try_emplace(std::to_string(steps), setting::step(steps)).first;
  setting.fallback = last;
  return setting;
}

StageKind with_right_answer(StageKind stage) {
  stage.ballot.right = [name = stage.name, make = stage.make](const Settings& settings) {
    const python::Experiment program = find_example(name)->program(settings);
    return make({program, settings})->right_answer(own::solve(program));
  };
  return stage;
}

template <StageKind (*describe)()>
const Topic& topic_for() {
  static const Topic topic{
      example_for<describe>(),
      with_right_answer(describe()),
      {.mend =
           [](Settings& settings, const Setting& changed) {
             example_for<describe>().give_way(settings, parameter_name(changed.name).value_or(""));
           },
       .matters = [](const Setting&, const SceneKind&, const Settings&) { return true; },
       .essence = [](const Settings& settings) { return essence_of(example_for<describe>(), settings); }},
      step_among(describe().steps)};
  return topic;
}

void add_scenes(std::vector<SceneKind>& kinds, const Topic& topic) {
  static std::deque<std::string> names;
  const Experiment& experiment = topic.example.experiment;
  const auto kind = [&](std::string_view ending, std::string_view label, auto make) {
    return SceneKind{.name = names.emplace_back(topic.scene(ending)),
                     .topic = experiment.topic,
                     .label = label,
                     .secret = experiment.name,
                     .settings = topic.stage.settings,
                     .rulebook = &topic.rulebook,
                     .make = [&topic, make](const Recipe& recipe) { return make(topic, recipe); },
                     .experiment = &experiment,
                     .folds_panel = true};
  };
  SceneKind vote = kind("-vote", "Predict", make_vote);
  SceneKind run = simulating(experiment, kind("", "Simulate", make_run));
  SceneKind explanation = kind("-explain", "Explain", make_explanation);
  vote.ballot = run.ballot = &topic.stage.ballot;
  vote.role = SceneKind::Role::takes_vote;
  explanation.role = SceneKind::Role::explains;
  run.state = {&setting::close_up};
  explanation.place = {&topic.step};
  explanation.window_defaults = {{std::string(topic.step.name), "1"}};
  kinds.insert(kinds.end(), {vote, run, explanation, class_scene(run), samples_scene(run)});
}

}  // namespace

std::vector<SceneKind> unit_scenes() {
  std::vector<SceneKind> kinds;
#define MONTY_ADD_STAGE(folder) add_scenes(kinds, topic_for<folder##_stage>());
  MONTY_STAGES(MONTY_ADD_STAGE)
  kinds.insert(std::ranges::find(kinds, "streaks", &SceneKind::name), streaks_row_scene());
  return kinds;
}

Recipe opening_of(const Example& example, const Settings& given, std::string scene, bool is_for_window) {
  const bool is_run = !is_for_window || given.has(own::setting::trials) || given.has(setting::close_up);
  if (scene.empty() && example.has_stage) return {std::string(example.name) + (is_run ? "" : "-vote")};
  if (scene.empty()) scene = is_run ? "own-simulate" : "own-play";
  return {std::move(scene), example.as_code({})};
}

}  // namespace monty::unit
