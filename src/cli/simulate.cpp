#include "cli/simulate.h"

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

void print_report(const Report& report, Style style, const Settings& settings) {
  if (style == Style::json) return print(json_text(object(report.json)));
  if (style == Style::csv) return print(csv_for(settings, as_table(report.csv)));
  std::string text = painted(printable(report.headline), Paint::strong) + '\n';
  for (const auto& [lines, table, word_columns] : report.text)
    text += lines + (table.empty() ? "" : aligned(table, word_columns));
  print(text);
}

Checkpoint run(const Model& model, const Settings& settings, std::uint64_t trials) {
  const Seed seed = read_seed(settings);
  const unsigned threads = read_threads(settings);
  const bool is_logged = settings.has(log_file);
  Checkpoint done = is_logged ? run_logged(model, seed, trials, settings.text(log_file), settings.has(option::excel))
                              : latest(run_trials(model.job(seed), trials, threads, model.unit()));
  if (done.trials < trials) {
    note(fmt::format("stopped after {} of {} {}{}", with_separators(done.trials), with_separators(trials), model.unit(),
                     is_logged ? "; the log was not saved" : ""));
  }
  return done;
}

Status simulate(const Experiment& experiment, Settings settings) {
  const Style style = read_style(settings);
  ensure_seed(settings);
  const auto model = read_model(experiment, settings);
  const Checkpoint done = run(*model, settings, settings.count(*experiment.trials));

  // Whatever is printed starts with what it takes to repeat the run.
  Report report = model->report(done);
  const Record start{{"seed", settings.text(setting::seed)}, {"trials", done.trials}};
  report.headline = fmt::format("{}, seed {}", counted(done.trials, model->noun()), settings.text(setting::seed));
  report.json = start + report.json;
  for (Record& row : report.csv) row = start + row;
  print_report(report, style, settings);
  return success;
}

}  // namespace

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
        const Style style = read_style(call.settings);
        print_report(read_model(experiment, call.settings)->solution(), style, call.settings);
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
