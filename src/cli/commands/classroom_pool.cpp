// `monty pool`: a class's tallies, added up.
#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "activities/pool/usual_events.h"
#include "classroom/tallies/tallies.h"
#include "cli/command.h"
#include "cli/commands/classroom_json.h"
#include "cli/terminal.h"
#include "core/error.h"
#include "core/messages.h"
#include "core/numbers.h"
#include "core/text.h"
#include "lab/catalogue.h"

namespace monty::cli {
namespace {

constexpr Setting pooled_experiment{.name = "experiment",
                                    .help = "The doors, or a ready-made experiment. Default: told from the file",
                                    .placeholder = "NAME"};

SettingList all_rules() {
  SettingList rules;
  for (const TableKind* kind : table_kinds()) rules = rules + kind->rules;
  return rules;
}

const TableKind& table_named(const Settings& settings) {
  std::vector<std::string> names;
  for (const TableKind* kind : table_kinds()) {
    if (kind->name == lower(settings.text(pooled_experiment))) return *kind;
    names.push_back(kind->name);
  }
  settings.refuse(pooled_experiment, fmt::format("there is no class's table of that name; use {}", or_list(names)));
}

/// What is not plainly another's is the first table's.
const TableKind& table_of_file(std::string_view bytes, const Settings& settings) {
  const std::vector<const TableKind*> all = table_kinds();
  std::vector<TableKind> kinds;
  std::map<std::string, std::optional<std::string>> rules;
  for (const TableKind* kind : all) {
    try {
      const Settings played = rules_for_tallies(*kind, bytes, settings);
      rules[kind->name] = kind->rules_key(played);
      kinds.push_back(kind->under(played));
    } catch (const InputError&) {
      kinds.push_back(*kind);  // The rules that were given do not suit this experiment
    }
  }
  std::vector<const TableKind*> candidates(kinds.size());
  std::ranges::transform(kinds, candidates.begin(), [](const TableKind& kind) { return &kind; });
  const TableKind* found = table_in(bytes, candidates, [&](const TableKind& kind) { return rules[kind.name]; });
  return found != nullptr ? **std::ranges::find(all, found->name, &TableKind::name) : *all.front();
}

void refuse_others_rules(const TableKind& kind, const Settings& settings) {
  for (const auto& [key, value] : settings.values()) {
    if (parameter_name(key) && kind.has_strategies)
      throw InputError(
          fmt::format("{} is not for {}; say what was played with --experiment", as_option(key), kind.name));
    if (find_setting(all_rules(), key) != nullptr && find_setting(kind.rules, key) == nullptr)
      throw InputError(fmt::format("{} is not for {}; leave it out", as_option(key), kind.name));
  }
}

Pool read_pool(const Call& call) {
  const Settings& settings = call.settings;
  const std::string& file = call.operands.front();
  const TableKind* named = settings.has(pooled_experiment) ? &table_named(settings) : nullptr;
  std::vector<std::string> warnings;
  const std::string bytes = read_text_or_stdin(file, most_tally_bytes, settings);
  const TableKind& usual = named != nullptr ? *named : table_of_file(bytes, settings);
  refuse_others_rules(usual, settings);
  const Settings rules = rules_for_tallies(usual, bytes, settings);
  const TableKind kind = usual.under(rules);
  const TallyOptions options{.columns = read_column_roles(kind, settings.text(option::column)),
                             .rules = kind.rules_key(rules),
                             .warn = [&](const std::string& warning) { note(warnings.emplace_back(warning)); }};
  try {
    return {kind, file == "-" ? parse_class(kind, bytes, options) : parse_class_file(kind, file, bytes, options),
            kind.chances(rules), warnings};
  } catch (const UnclearColumns& error) {
    throw InputError(fmt::format("{}. Or say what a column holds with --column ROLE=HEADING{}", error.what(),
                                 named != nullptr ? "" : ", or what was played with --experiment"));
  }
}

std::string pool_text(const Pool& pool, const Settings& rules) {
  const auto& columns = pool.kind.columns;
  Table by_group{{"Group"}};
  for (const TallyColumn& column : columns)
    by_group.back().insert(by_group.back().end(), {column.english_title(), "Rate"});
  for (const ClassRow& row : pool.rows) {
    Row& cells = by_group.emplace_back(1, row.name);
    for (std::size_t i = 0; i < columns.size(); ++i)
      cells.insert(cells.end(), {wins_text(row.tallies[i]), share_text(pool.rate(row, i).tally)});
  }
  const ClassRow total = pooled(pool.kind, pool.rows);
  Table totals{{"Total", pool.kind.has_strategies ? "Wins" : "Times", "Rate", "95% interval", "Exact"}};
  for (std::size_t i = 0; i < columns.size(); ++i) {
    const Rate rate = pool.rate(total, i);
    totals.push_back(
        {columns[i].key, wins_text(rate.tally), share_text(rate.tally), interval_text(rate), exact_text(rate.exact)});
  }
  const std::string text = aligned(by_group) + '\n' + aligned(totals);
  const std::string remark = pool.kind.remark != nullptr ? pool.kind.remark(total, rules) : "";
  return remark.empty() ? text : fmt::format("{}\n{}\n", text, remark);
}

Status pool(const Call& call) {
  const Style style = read_style(call.settings);
  const Pool found = read_pool(call);
  switch (style) {
    case Style::json: write_pool_json(found, print); break;
    case Style::csv: print(csv_for(call.settings, class_table(found.kind, found.rows))); break;
    case Style::table: print(pool_text(found, call.settings));
  }
  return success;
}

}  // namespace

Command pool_command() {
  return {.name = "pool",
          .summary = "Pool a class's tallies",
          .example = "monty pool class.csv",
          .operands = {{"FILE", "CSV, an .xlsx workbook or hand-in lines, or - for stdin", "", true}},
          .options = SettingList{&option::json, &option::csv, &option::excel, &option::column, &option::encoding,
                                 &pooled_experiment, &option::set} +
                     all_rules(),
          .run = pool};
}

}  // namespace monty::cli
