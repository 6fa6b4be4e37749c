// `monty simulate` and `monty exact`, for any experiment.
#pragma once

#include "cli/command.h"
#include "experiments/experiment.h"

namespace monty::cli {

/// The experiment must outlive the command.
Command simulate_command(const Experiment& experiment);
Command exact_command(const Experiment& experiment);

}  // namespace monty::cli
