#include "experiment/experiment.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/numbers.h"
#include "core/text.h"
#include "core/unicode.h"

namespace monty {
namespace {

std::vector<std::string> measure_row(const Measure& measure, std::uint64_t trials) {
  const auto figure = [&](double value) { return figure_text(measure, value, trials); };
  const auto& [key, label, estimate, interval, exact, tally, sd] = measure;
  return {label,
          tally      ? percent(*tally, share_decimals(trials))
          : estimate ? figure(*estimate)
                     : no_number,
          interval ? range_text(figure(interval->low), figure(interval->high)) : no_number,
          exact ? fmt::format("{} ({})", exact->text, figure(exact->value)) : no_number};
}

std::string total_text(const Value& total) {
  if (const auto* count = std::get_if<std::uint64_t>(&total.scalar)) return with_separators(*count);
  if (const auto* number = std::get_if<double>(&total.scalar)) return fmt::format("{:.6g}", *number);
  const auto* text = std::get_if<std::string>(&total.scalar);
  return text != nullptr ? *text : no_number;
}

}  // namespace

Measure share(std::string key, std::string label, const Rate& rate) {
  return {std::move(key), std::move(label), rate.tally.rate(), rate.interval(), rate.exact, rate.tally};
}

std::string figure_text(const Measure& measure, double value, std::uint64_t trials) {
  return measure.tally ? percent(value, share_decimals(trials))
                       : fmt::format("{:.{}f}", value, estimate_decimals(trials));
}

bool Model::could_count(const Checkpoint& checkpoint) const {
  return std::ranges::all_of(checkpoint.counts.all(),
                             [&](const Count& count) { return count.value <= checkpoint.trials; });
}

Report Model::report(const Checkpoint& checkpoint) const {
  const Record counts = totals(checkpoint);
  Passage top{rules() + ".\n"};
  for (const auto& [key, total] : counts)
    top.text += fmt::format("{}: {}\n", unicode::with_capital(key), total_text(total));
  top.text += '\n';
  top.table = {{"Measure", "Estimate", "95% interval", "Exact"}};

  Report report;
  Record by_key;
  const std::vector<Measure> all = measures(checkpoint);
  for (const Measure& measure : all) {
    const Record estimate = estimate_record(measure.estimate, measure.interval);
    top.table.push_back(measure_row(measure, checkpoint.trials));
    by_key.emplace_back(measure.key, object(estimate));
    // A lone measure needs no name.
    report.csv.push_back(counts + (all.size() == 1 ? estimate : Record{{"measure", measure.key}} + estimate));
  }
  report.json = all.size() == 1 ? report.csv.front() : counts + Record{{"measures", object(by_key)}};
  report.text = {top};
  return report;
}

Report Model::solution() const {
  Report report{.headline = rules(), .text = {Passage{"\n"}}};
  for (const auto& [key, label, exact] : answers()) {
    report.json.emplace_back(key, exact.fraction ? Value(*exact.fraction) : Value(exact.value));
    report.text.front().table.push_back({label, exact.text, fmt::format("{:.10g}", exact.value)});
  }
  report.csv = {report.json};
  return report;
}

void migrate_stored_settings(Settings& settings) {
  for (const Experiment* experiment : experiments()) {
    if (experiment->migrate != nullptr) experiment->migrate(settings);
  }
}

}  // namespace monty
