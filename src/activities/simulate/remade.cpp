#include "activities/simulate/remade.h"

#include <algorithm>
#include <chrono>
#include <utility>

#include "activities/simulate/run_scene.h"
#include "core/error.h"
#include "core/runner.h"
#include "core/text.h"

namespace monty {
namespace {

Recipe without_run(Recipe recipe) {
  recipe.history.reset();
  return recipe;
}

History first_checkpoints(const Run& run, std::uint64_t most) {
  Runner runner(run.job, 0);
  runner.allow(std::min(run.trials, most));
  while (!runner.wait(std::chrono::milliseconds(100))) continue;
  return runner.history();
}

}  // namespace

void Remade::remake(const Settings& changed, const Experiment& experiment, std::uint64_t at_once) {
  const Recipe before = recipe();
  if (changed == before.settings) return;
  has_run_ = has_run_ || (before.history && !before.history->empty());
  Recipe after{before.scene, changed};
  try {
    if (has_run_) after.history = first_checkpoints(plan_run(experiment, changed), at_once);
  } catch (const InputError&) {
    // `make` meets the same fault, and either shows it or refuses.
  }
  shown_ = make(after);
  if (has_run_ && run_state() == RunState::unfinished) shown_->apply("finish");
}

Stalled::Stalled(Recipe recipe, std::string reason)
    : Scene(without_run(std::move(recipe))), reason_(std::move(reason)) {}

void Stalled::apply(std::string_view move) {
  // The lab pauses any scene that it leaves.
  if (move != "pause") throw InputError(reason_);
}

Table Stalled::chart_data(const View& /*view*/) const { return {{"problem"}, {text_cell(reason_)}}; }

}  // namespace monty
