// `monty simulate` and `monty exact`, for any experiment.
#pragma once

#include "cli/command.h"
#include "core/messages.h"
#include "experiment/experiment.h"

namespace monty::cli {

/// The experiment must outlive the command.
Command simulate_command(const Experiment& experiment);
Command exact_command(const Experiment& experiment);

/// Runs the job with the threads or the log that were asked for, and says so if Ctrl-C cuts it short.
Checkpoint run_as_asked(const Model& model, const Job& job, const Settings& settings, std::uint64_t trials);

/// In the style that was asked for.
void print_report(const Report& report, const Settings& settings);
/// The same for a run, which starts with what it takes to repeat it.
void print_run(Report report, std::uint64_t trials, const Noun& noun, const Settings& settings);

}  // namespace monty::cli
