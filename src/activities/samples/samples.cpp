// What each experiment's samples measure, and what its trials are called.
#include "activities/samples/samples.h"

#include <algorithm>
#include <numbers>
#include <stdexcept>

#include "activities/samples/scene.h"
#include "activities/staged/scenes.h"
#include "activities/staged/subject.h"
#include "experiment/program/model.h"
#include "experiment/program/ready_made.h"
#include "stage/plain_rulebook.h"
#include "topics/buffon/model/model.h"
#include "topics/doors/model/model.h"
#include "topics/doors/model/rules.h"
#include "topics/doors/view/rulebook.h"
#include "topics/pi/model/estimate.h"
#include "topics/pi/model/model.h"

namespace monty {
namespace {

using sampling::Sampling;

/// Few people test positive, and only they count.
constexpr Setting crowd_size = sampling::size_setting("500");

Sampling wording_for(std::string_view name) {
  static const std::vector<Sampling> known{
      {"medical-test-samples", "person", "people", "share of positives who are ill", &crowd_size},
      {"dice-samples", "roll", "rolls", "mean sum"},
      {"streaks-samples", "row", "rows", "mean longest run"},
      {"birthday-samples", "party", "parties", "share of parties with a match"},
      {"boxes-samples", "draw", "draws", "share of gold coins whose partner is gold"},
      {"prisoners-samples", "trial", "trials", "share of pardons for the one who asks"},
      {"galton-samples", "drop", "drops", "mean steps to the right"},
      {"ruin-samples", "gambler", "gamblers", "share of gamblers who reach the goal"},
      {"area-samples", "dot", "dots", "estimate of the area"},
      {"own-samples", "trial", "trials"}};
  const std::string scene = std::string(name) + "-samples";
  const auto found = std::ranges::find(known, scene, &Sampling::name);
  if (found == known.end()) throw std::logic_error(scene + " has no wording");
  return *found;
}

Measure first_measure(const Model& model, const Checkpoint& checkpoint) { return model.measures(checkpoint).front(); }

Measure dots_inside(const Model& /*model*/, const Checkpoint& checkpoint) {
  Measure inside = share("inside", "Inside", {{checkpoint.counts[pi::name(pi::Method::random)], checkpoint.trials}});
  inside.exact.emplace(std::numbers::pi / 4, "π/4");
  return inside;
}

/// An estimate of π would do badly here: it divides by the crossings, and a small sample may have none.
Measure needles_crossing(const Model& model, const Checkpoint& checkpoint) {
  Measure crossing = share("crossing", "Crossing", {{checkpoint.counts["crossings"], checkpoint.trials}});
  crossing.exact = model.answers().front().exact;
  return crossing;
}

SceneKind of_model(const SceneKind& main, Sampling sampling, sampling::MeasureOf measure) {
  sampling.source = [experiment = main.experiment, measure](const Settings& settings) {
    return sampling::source_of(experiment->model(settings), read_seed(settings), measure);
  };
  return sampling::scene_of(main, std::move(sampling));
}

SceneKind of_program(const SceneKind& main, Sampling sampling,
                     std::function<python::Experiment(const Settings&)> program) {
  sampling.source = [program = std::move(program)](const Settings& settings) {
    return sampling::source_of(program(settings), read_seed(settings));
  };
  return sampling::scene_of(main, std::move(sampling));
}

SceneKind scene_for(const Experiment& experiment, const Rulebook* rulebook = nullptr) {
  return {.topic = experiment.topic, .secret = experiment.name, .rulebook = rulebook, .experiment = &experiment};
}

}  // namespace

SceneKind samples_scene(const SceneKind& main) {
  const unit::Example* example = unit::find_example(main.name);
  if (example == nullptr) return of_model(main, wording_for(main.name), first_measure);
  Sampling sampling = wording_for(main.name);
  sampling.rules = [example](const Settings& settings) { return unit::rules_of(*example, example->program(settings)); };
  SceneKind kind =
      of_program(main, std::move(sampling), [example](const Settings& settings) { return example->program(settings); });
  kind.folds_panel = main.folds_panel;
  return kind;
}

SceneKind doors_samples_scene() {
  SceneKind kind = of_model(
      scene_for(doors::experiment(), &doors_rulebook()),
      {"doors-samples", "game", "games", "share of games won by switching", &sampling::usual_size, &Theme::switching},
      first_measure);
  std::erase(kind.settings, &doors::setting::strategies);
  return kind;
}

SceneKind pi_samples_scene() {
  SceneKind kind =
      of_model(scene_for(pi::experiment()),
               {"pi-samples", "dot", "dots", "share of dots inside the circle", &sampling::usual_size, &Theme::inside},
               dots_inside);
  // Only random dots scatter by chance.
  std::erase(kind.settings, &pi::setting::method);
  return kind;
}

SceneKind buffon_samples_scene() {
  return of_model(scene_for(buffon::experiment(), &plain_rulebook<buffon::experiment>()),
                  {"buffon-samples", "needle", "needles", "share of needles that cross a line"}, needles_crossing);
}

SceneKind own_samples_scene() { return of_program(own::own_scene({}), wording_for("own"), own::read_program); }

}  // namespace monty
