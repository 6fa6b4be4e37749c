#include "activities/pool/events.h"

#include <fmt/core.h>

#include <algorithm>
#include <deque>

#include "activities/pool/usual_events.h"
#include "classroom/tallies/tallies.h"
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

Chances chances_of(const std::vector<ClassPlan::Event>& events, const python::Experiment& program) {
  const python::Solution solution = program::solve(program);
  Chances chances(events.size());
  for (const auto& [outcome, chance] : solution.outcomes) {
    for (std::size_t i = 0; i < chances.size(); ++i)
      chances[i] = chances[i].value_or(0) + (events[i].happens(outcome.whole) ? chance : 0);
  }
  return chances;
}

std::vector<TallyColumn> columns_of(const ClassPlan& plan) {
  std::vector<TallyColumn> columns(plan.events.size());
  std::ranges::transform(plan.events, columns.begin(), &ClassPlan::Event::column);
  return columns;
}

TableKind table_of(const Pooling& pooling, const Example& example, const SettingList& own_rules) {
  const auto plan = pooling.plan;
  TableKind table{.name = std::string(example.name),
                  .columns = columns_of(plan({example.program({})})),
                  .rules = own_rules,
                  .trial_words = std::string(pooling.noun.many)};
  table.columns_under = [&example, plan](const Settings& rules) {
    return columns_of(plan({example.program(rules), rules}));
  };
  table.describe = [&example, plan](const Settings& rules) {
    const std::string rule = plan({example.program(rules), rules}).rule;
    if (rule.empty()) return translated(example.label);
    return rules.has(usual_events) ? tr("{rules} · usual columns", rule) : rule;
  };
  // An earlier Monty counted the usual events under any rules, and its lines must not be taken for other events.
  table.rules_key = [&example, plan, usual = table.column_keys()](const Settings& rules) {
    const python::Experiment program = example.program(rules);
    const auto keys = TableKind{.columns = columns_of(plan({program, rules}))}.column_keys();
    return keys == usual ? key_of(program) : fmt::format("{} count={}", key_of(program), join(keys, ","));
  };
  // The last answer is kept, since it is asked for again at every keystroke in the table.
  table.chances = [&example, plan, key_for = table.rules_key, key = std::string(),
                   last = Chances()](const Settings& rules) mutable {
    std::string wanted = key_for(rules);
    if (wanted == key && !last.empty()) return last;
    const python::Experiment program = example.program(rules);
    last = chances_of(plan({program, rules}).events, program);
    key = std::move(wanted);
    return last;
  };
  return table;
}

}  // namespace

Pooling with_table(Pooling pooling, const Example& example, const SettingList& own_rules) {
  static std::deque<TableKind> tables;
  pooling.table = &tables.emplace_back(table_of(pooling, example, own_rules));
  pooling.plan_under = [&example, plan_of = pooling.plan](const Settings& rules) {
    ClassPlan plan = plan_of({example.program(rules), rules});
    for (const ClassPlan::Event& event : plan.events) plan.lane_names.push_back(event.column.shown_title());
    if (plan.rule.empty()) plan.rule = translated(example.story);
    plan.instructions.push_back(
        {"paper", tr("Report your numbers. If you played on a screen, choose Hand in and send the line.")});
    return plan;
  };
  return pooling;
}

Settings rules_for_tallies(const TableKind& table, std::string_view bytes, const Settings& rules) {
  const TableKind own = table.under(rules);
  if (own.column_keys() == table.column_keys()) return rules;
  Settings usual = rules;
  usual.set(usual_events, "");
  const auto key_for = [&](const TableKind& kind) { return table.rules_key(&kind == &own ? rules : usual); };
  return table_in(bytes, {&own, &table}, key_for) == &table ? usual : rules;
}

std::optional<PlayedRow> played_row_of(const Pooling& pooling, const staged::Setup& setup,
                                       const std::map<python::Datum, std::uint64_t>& outcomes) {
  PlayedRow played{pooling.table};
  for (const ClassPlan::Event& event : pooling.plan(setup).events) {
    Tally& tally = played.row.tallies.emplace_back();
    for (const auto& [outcome, count] : outcomes) {
      if (outcome.is_number()) tally += {event.happens(outcome.whole) ? count : 0, count};
    }
  }
  return played.row.tallies.front().games > 0 ? std::optional(played) : std::nullopt;
}

}  // namespace monty
