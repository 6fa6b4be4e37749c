#include "cli/programs.h"

#include <fmt/core.h>

#include <cstdio>

#include "cli/simulate.h"
#include "cli/terminal.h"
#include "core/files.h"
#include "core/text.h"
#include "experiments/own/counter.h"
#include "experiments/own/model.h"
#include "experiments/own/reports.h"
#include "formats/marks.h"

namespace monty::cli {
namespace {

/// How long `simulate` waits for the exact chances.
constexpr std::uint64_t brief_patience = 300 * python::millisecond_of_work;

Settings with_source(const Call& call) {
  Settings settings = call.settings;
  settings.set(own::setting::source, read_source(call.operands.front()));
  return settings;
}

Status simulate(const Call& call) {
  read_style(call.settings);
  Settings settings = with_source(call);
  ensure_seed(settings);
  const python::Experiment program = own::read_program(settings);
  python::Frequencies frequencies;
  telling_draws(settings, [&] {
    const Job job = own::frequencies_job(program, read_seed(settings), frequencies);
    run_as_asked(*own::experiment().model(settings), job, settings, settings.count(own::setting::trials));
  });
  const python::Solution solution = python::solve(program, brief_patience);
  if (own::finds_fault(solution)) note("warning: " + own::told_with_chance(solution).text());
  print_run(own::run_report(program, frequencies, solution), frequencies.trials(), "trial", settings);
  return success;
}

Status exact(const Call& call) {
  read_style(call.settings);
  const python::Experiment program = own::read_program(with_source(call));
  const python::Solution solution = python::solve(program);
  if (own::finds_fault(solution)) throw python::ProgramError(own::told_with_chance(solution));
  if (solution.problem) {
    python::Problem problem = *solution.problem;
    problem.message += " `monty simulate` estimates the chances instead.";
    note_problem(problem);
    return failure;
  }
  print_report(own::exact_report(program, solution), call.settings);
  return success;
}

/// The command that the experiment's name would have, with a file in place of that name and of `--source`.
Command taking_a_file(Command command, Status (*run)(const Call&)) {
  command.name = split(command.name, ' ').front();
  command.operands = {{"FILE.py", "A Python program, with a function that plays one trial", "", true}};
  std::erase(command.options, &own::setting::source);
  command.run = run;
  return command;
}

}  // namespace

std::string read_source(const std::string& file) {
  // In UTF-16 a program of the greatest length takes twice the bytes.
  return program_text(file, read_file(file, 3 * megabyte));
}

void telling_draws(const Settings& settings, const std::function<void()>& work) {
  try {
    work();
  } catch (const python::ProgramError& error) {
    if (!error.trial) throw;
    const python::Replay replay = python::replay(own::read_program(settings), read_seed(settings), *error.trial);
    python::Problem problem = own::told_with_draws(error.problem, *error.trial, replay);
    if (!replay.draws.empty()) problem.message += fmt::format(" The seed was {}.", settings.text(setting::seed));
    throw python::ProgramError(problem);
  }
}

void note_problem(const python::Problem& problem) {
  note(problem.text());
  const std::string excerpt = problem.excerpt();
  if (!excerpt.empty()) std::fputs((excerpt + '\n').c_str(), stderr);
}

Command simulate_program_command() { return taking_a_file(simulate_command(own::experiment()), simulate); }
Command exact_program_command() { return taking_a_file(exact_command(own::experiment()), exact); }

}  // namespace monty::cli
