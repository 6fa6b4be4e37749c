#include "cli/commands/programs.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>

#include "cli/commands/simulate.h"
#include "cli/terminal.h"
#include "core/files.h"
#include "core/messages.h"
#include "core/text.h"
#include "experiment/program/counter.h"
#include "experiment/program/model.h"
#include "experiment/program/ready_made.h"
#include "experiment/program/reports.h"
#include "experiment/program/solving.h"
#include "homework/marks.h"

namespace monty::cli {
namespace {

/// How long `simulate` waits for the exact chances.
constexpr std::uint64_t brief_patience = 300 * python::millisecond_of_work;

Settings with_source(const Call& call) {
  Settings settings = call.settings;
  settings.set(program::setting::source, read_source(call.operands.front(), call.settings));
  settings.erase(option::encoding);
  return settings;
}

Status simulate(const Settings& given) {
  read_style(given);
  Settings settings = given;
  ensure_seed(settings);
  const python::Experiment program = program::read_program(settings);
  python::Frequencies frequencies;
  telling_draws(settings, [&] {
    const Job job = program::frequencies_job(program, read_seed(settings), frequencies);
    run_as_asked(*program::experiment().model(settings), job, settings, settings.count(program::setting::trials));
  });
  const python::Solution solution = program::solve(program, brief_patience);
  if (program::finds_fault(solution)) note("warning: " + program::told_with_chance(solution).text());
  print_run(program::run_report(program, frequencies, solution), frequencies.trials(), trial_noun, settings);
  return success;
}

Status exact(const Settings& settings) {
  read_style(settings);
  const python::Experiment program = program::read_program(settings);
  const python::Solution solution = program::solve(program);
  if (program::finds_fault(solution)) throw python::ProgramError(program::told_with_chance(solution));
  if (solution.problem) {
    python::Problem problem = *solution.problem;
    problem.message += " `monty simulate` estimates the chances instead.";
    note_problem(problem);
    return failure;
  }
  print_report(program::exact_report(program, solution), settings);
  return success;
}

/// The command that the experiment's name would have, with a file in place of that name and of `--source`.
Command taking_a_file(Command command, Status (*run)(const Settings&)) {
  command.name = split(command.name, ' ').front();
  command.operands = {{"FILE.py", "A Python program, with a function that plays one trial", "", true}};
  std::erase(command.options, &program::setting::source);
  command.options.push_back(&option::encoding);
  command.run = [run](const Call& call) { return run(with_source(call)); };
  return command;
}

std::string limits_text(const Example& example) {
  std::vector<std::string> ranges;
  ranges.reserve(example.limits.size());
  for (const Limit& limit : example.limits)
    ranges.push_back(fmt::format("{} ({} to {})", limit.name, limit.least, std::max<std::uint64_t>(limit.most, 1)));
  return and_list(ranges);
}

/// A command for each example, which does what it would for that program in a file.
std::vector<Command> for_each_example(Command (*describe)(const Experiment&), Status (*run)(const Settings&)) {
  std::vector<Command> all;
  for (const Example& example : examples()) {
    all.push_back(describe(example.experiment));
    all.back().is_ready_made = true;
    if (!example.limits.empty()) all.back().scopes[&option::set] = limits_text(example);
    all.back().run = [&example, run](const Call& call) { return run(example.as_code(call.settings)); };
  }
  return all;
}

Status show_examples(const Call& call) {
  std::vector<std::string> names;
  Table table;
  for (const Example& example : examples()) {
    names.emplace_back(example.name);
    table.push_back({names.back(), std::string(example.story)});
  }
  if (call.operands.empty()) {
    print(aligned(table, 2) +
          "\nEach name works in simulate, exact, render and open. `monty examples NAME` prints its Python.\n");
    return success;
  }
  if (call.operands.size() > 1) throw InputError(quote(call.operands[1]) + " is one word too many; name one example");
  const Example* example = find_example(call.operands[0]);
  if (example == nullptr)
    throw InputError(fmt::format("{} is not an example; use {}", quote(call.operands[0]), or_list(names)));
  print(std::string(example->source));
  return success;
}

}  // namespace

std::string read_source(const std::string& file, const Settings& settings) {
  // In UTF-16 a program of the greatest length takes twice the bytes.
  return program_text(file, read_text(file, 3 * megabyte, settings));
}

void telling_draws(const Settings& settings, const std::function<void()>& work) {
  try {
    work();
  } catch (const python::ProgramError& error) {
    if (!error.trial) throw;
    const python::Replay replay = python::replay(program::read_program(settings), read_seed(settings), *error.trial);
    python::Problem problem = program::told_with_draws(error.problem, *error.trial, replay);
    if (!replay.draws.empty()) problem.message += fmt::format(" The seed was {}.", settings.text(setting::seed));
    throw python::ProgramError(problem);
  }
}

void note_problem(const python::Problem& problem) {
  note(problem.text());
  const std::string excerpt = problem.excerpt();
  if (!excerpt.empty()) print_aside(excerpt + '\n');
}

Command simulate_program_command() { return taking_a_file(simulate_command(program::experiment()), simulate); }
Command exact_program_command() { return taking_a_file(exact_command(program::experiment()), exact); }

std::vector<Command> simulate_example_commands() { return for_each_example(simulate_command, simulate); }
std::vector<Command> exact_example_commands() { return for_each_example(exact_command, exact); }

Command examples_command() {
  std::vector<std::string> names;
  for (const Example& example : examples()) names.emplace_back(example.name);
  return {.name = "examples",
          .summary = "List the ready-made experiments, or print one's Python",
          .example = "monty examples medical-test > test.py",
          .operands = {{.name = "NAME", .help = "The one to print:", .choices = join(names, ","), .is_list = true}},
          .run = show_examples};
}

}  // namespace monty::cli
