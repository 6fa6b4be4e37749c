// What `simulate` and `exact` say of a program.
#pragma once

#include <string>

#include "experiment/experiment.h"
#include "python/python.h"

namespace monty::program {

/// The exact chances are left out unless the solution is solved.
Report run_report(const python::Experiment& program, const python::Frequencies& frequencies,
                  const python::Solution& solution);
/// The solution must be solved.
Report exact_report(const python::Experiment& program, const python::Solution& solution);

TrialLog trial_log(const python::Experiment& program, Seed seed);

/// The problem of a trial that fails, with a sentence on what was drawn. `trial` counts from 0.
python::Problem told_with_draws(python::Problem problem, std::uint64_t trial, const python::Replay& replay);
/// The problem of a solution that has one, with sentences on its chance and on one trial that meets it.
python::Problem told_with_chance(const python::Solution& solution);
/// Whether the solver found a mistake in the program, as opposed to giving up.
bool finds_fault(const python::Solution& solution);

}  // namespace monty::program
