#include "activities/pool/events.h"

#include <fmt/core.h>

#include <algorithm>
#include <deque>

#include "activities/staged/scenes.h"
#include "core/messages.h"
#include "core/text.h"
#include "experiment/program/solving.h"

namespace monty {
namespace {

using Chances = std::vector<std::optional<Fraction>>;

/// A stored format: every parameter with its value in force, so that neither spelling nor a default matters.
std::string key_of(const python::Experiment& program) {
  std::vector<std::string> values;
  for (const python::Parameter& constant : program.parameters()) {
    if (constant.control) values.push_back(fmt::format("{}={:.9g}", constant.name, constant.value.real));
  }
  std::ranges::sort(values);
  return join(values, " ");
}

Chances chances_of(const std::vector<Pooling::Event>& events, const python::Experiment& program) {
  const python::Solution solution = program::solve(program);
  Chances chances(events.size());
  for (const auto& [outcome, chance] : solution.outcomes) {
    for (std::size_t i = 0; i < chances.size(); ++i)
      chances[i] = chances[i].value_or(0) + (events[i].happens(outcome.whole, program) ? chance : 0);
  }
  return chances;
}

TableKind table_of(const Pooling& pooling, const Example& example) {
  TableKind table{.name = std::string(example.name),

                  .trial_words = std::string(pooling.noun.many)};
  table.describe = [&example](const Settings& rules) { return staged::rules_of(example, example.program(rules)); };
  for (const Pooling::Event& event : pooling.events) table.columns.push_back(event.column);
  table.rules_key = [&example](const Settings& rules) { return key_of(example.program(rules)); };
  // The last answer is kept, since it is asked for again at every keystroke in the table.
  table.chances = [&example, events = pooling.events, key = std::string(),
                   last = Chances()](const Settings& rules) mutable {
    const python::Experiment program = example.program(rules);
    if (last.empty() || key != key_of(program)) last = chances_of(events, program);
    key = key_of(program);
    return last;
  };
  return table;
}

}  // namespace

Pooling with_table(Pooling pooling, const Example& example) {
  static std::deque<TableKind> tables;
  pooling.table = &tables.emplace_back(table_of(pooling, example));
  for (const TallyColumn& column : pooling.table->columns)
    pooling.lanes.push_back({column.title, pooling.lanes.empty() ? &Theme::accent : &Theme::staying});
  pooling.rules = [&example](const Settings& settings) { return staged::rules_of(example, example.program(settings)); };
  pooling.subline = [&example, rules = pooling.rules](const Settings& settings) {
    const std::string given = rules(settings);
    return given == rules({}) ? translated(example.story) : given;
  };
  pooling.instructions.push_back(
      {"paper", translatable("Report your numbers. If you played on a screen, choose Hand in and send the line.")});
  return pooling;
}

std::optional<PlayedRow> played_row_of(const Pooling& pooling, const python::Experiment& program,
                                       const std::map<python::Datum, std::uint64_t>& outcomes) {
  PlayedRow played{pooling.table};
  for (const Pooling::Event& event : pooling.events) {
    Tally& tally = played.row.tallies.emplace_back();
    for (const auto& [outcome, count] : outcomes) {
      if (outcome.is_number()) tally += {event.happens(outcome.whole, program) ? count : 0, count};
    }
  }
  return played.row.tallies.front().games > 0 ? std::optional(played) : std::nullopt;
}

}  // namespace monty
