#include "cli/commands/simulate.h"

#include <fmt/core.h>

#include "cli/json.h"
#include "cli/progress.h"
#include "cli/results.h"
#include "cli/terminal.h"
#include "cli/trial_log.h"
#include "core/text.h"

namespace monty::cli {
namespace {

constexpr Setting log_file = option::path("log", "List every trial in this file, as CSV", Setting::Kind::output_file);

SettingList parameter_options(const Experiment& experiment) {
  return experiment.parameters ? SettingList{&option::set} : SettingList{};
}

SettingList style_options() { return {&option::json, &option::csv, &option::excel}; }

std::unique_ptr<Model> read_model(const Experiment& experiment, Settings settings) {
  if (experiment.parameters) check_parameters(experiment.parameters(settings)->list(), settings);
  auto model = experiment.model(settings);
  note_warnings(experiment.settings, settings);
  return model;
}

Status simulate(const Experiment& experiment, Settings settings) {
  read_style(settings);
  ensure_seed(settings);
  const auto model = read_model(experiment, settings);
  const std::uint64_t trials = settings.count(*experiment.trials);
  const Checkpoint done = run_as_asked(*model, model->job(read_seed(settings)), settings, trials);
  print_run(model->report(done), done.trials, model->noun(), settings);
  return success;
}

}  // namespace

Checkpoint run_as_asked(const Model& model, const Job& job, const Settings& settings, std::uint64_t trials) {
  const unsigned threads = read_threads(settings);
  const bool is_logged = settings.has(log_file);
  Checkpoint done = is_logged ? run_logged(model, job, read_seed(settings), trials, settings.text(log_file),
                                           settings.has(option::excel))
                              : latest(run_trials(job, trials, threads, std::string(model.noun().many)));
  if (done.trials < trials) {
    note(fmt::format("stopped after {} of {} {}{}", with_separators(done.trials), with_separators(trials),
                     model.noun().many, is_logged ? "; the log was not saved" : ""));
  }
  return done;
}

void print_report(const Report& report, const Settings& settings) {
  const Style style = read_style(settings);
  if (style == Style::json) return print(json_text(object(report.json)));
  if (style == Style::csv) return print(csv_for(settings, as_table(report.csv)));
  std::string text = painted(printable(report.headline), Paint::strong) + '\n';
  for (const auto& [lines, table, word_columns] : report.text)
    text += lines + (table.empty() ? "" : aligned(table, word_columns));
  print(text);
}

void print_run(Report report, std::uint64_t trials, const Noun& noun, const Settings& settings) {
  const Record start{{"seed", settings.text(setting::seed)}, {"trials", trials}};
  report.headline = fmt::format("{}, seed {}", counted(trials, noun), settings.text(setting::seed));
  report.json = start + report.json;
  for (Record& row : report.csv) row = start + row;
  print_report(report, settings);
}

Command simulate_command(const Experiment& experiment) {
  const auto& [summary, example, settings] = experiment.simulate;
  return {.name = phrase("simulate", experiment.name),
          .summary = summary,
          .example = example,
          .options = SettingList{experiment.trials} + (settings.empty() ? experiment.settings : settings) +
                     parameter_options(experiment) + SettingList{&setting::threads, &log_file} + style_options() +
                     SettingList{&setting::seed},
          .run = [&experiment](const Call& call) { return simulate(experiment, call.settings); }};
}

Command exact_command(const Experiment& experiment) {
  const auto& [summary, example, settings] = experiment.exact;
  return {
      .name = phrase("exact", experiment.name),
      .summary = summary,
      .example = example,
      .options = (settings.empty() ? experiment.settings : settings) + parameter_options(experiment) + style_options(),
      .run = [&experiment](const Call& call) {
        read_style(call.settings);
        print_report(read_model(experiment, call.settings)->solution(), call.settings);
        return success;
      }};
}

std::vector<Command> simulate_commands() {
  std::vector<Command> all;
  for (const Experiment* experiment : experiments()) all.push_back(simulate_command(*experiment));
  return all;
}

std::vector<Command> exact_commands() {
  std::vector<Command> all;
  for (const Experiment* experiment : experiments()) {
    if (!experiment->exact.summary.empty()) all.push_back(exact_command(*experiment));
  }
  return all;
}

}  // namespace monty::cli
