#include "activities/simulate/program_run.h"

#include <fmt/core.h>

#include <utility>

#include "activities/simulate/counting.h"
#include "activities/simulate/outcomes.h"

namespace monty::program {

ProgramRun::ProgramRun(const Recipe& recipe, const Experiment& experiment, python::Experiment source, Pace pace)
    : Subject(std::move(source)),
      RunScene(recipe, plan_run(experiment, recipe.settings), pace, counting_in_slices(program(), recipe)) {}

void ProgramRun::advance(double seconds, const View& view) {
  solve_on();
  RunScene::advance(seconds, view);
}

std::vector<Shot> ProgramRun::film(const View& view) {
  solution(view);
  return RunScene::film(view);
}

std::string ProgramRun::caption() const {
  return fmt::format("{} · {} · {}", rules(), counted(done(), trial_noun), seed_note());
}

Table ProgramRun::chart_data(const View& view) const { return histogram_data(histogram_of(digest(), answer(view))); }

}  // namespace monty::program
