// `monty pool`: a class's tallies, added up.
#include <fmt/core.h>

#include <algorithm>

#include "cli/classroom_json.h"
#include "cli/command.h"
#include "cli/terminal.h"
#include "core/error.h"
#include "core/text.h"
#include "experiments/evens.h"
#include "formats/encoding.h"
#include "formats/tallies.h"
#include "formats/tally_words.h"
#include "scenes/class/ready_made.h"

namespace monty::cli {
namespace {

constexpr Setting pooled_experiment{.name = "experiment",
                                    .help = "The doors, or a ready-made experiment. Default: told from the file",
                                    .placeholder = "NAME"};

const TableKind& table_named(const Settings& settings) {
  const std::string name = lower(settings.text(pooled_experiment));
  std::vector<std::string> names{doors_table().name};
  if (name == names.front()) return doors_table();
  for (const TableKind& kind : ready_made_tables()) {
    if (kind.name == name) return kind;
    names.push_back(kind.name);
  }
  settings.refuse(pooled_experiment, fmt::format("it has no class's table; use {}", listed(names, "or")));
}

bool has_lines_for(const TableKind& kind, std::string_view text, const Settings& settings) {
  try {
    return !HandIns(text, kind, kind.rules_key(settings)).counted.empty();
  } catch (const InputError&) {
    // The parameters that were set are another experiment's.
    return false;
  }
}

/// By its headings, or by the rules in its hand-in lines. What is not plainly another's is the doors'.
const TableKind& table_in(std::string_view bytes, const Settings& settings) {
  const std::string text = decode_text(bytes).value_or("");
  const HandIns lines(text, doors_table(), doors_table().rules_key(settings));
  if (!lines.counted.empty()) return doors_table();
  const std::string top = tallies::letters_of(text.substr(0, std::min<std::size_t>(text.find('\n'), 1000)));
  for (const TableKind& kind : ready_made_tables()) {
    const std::string headings = tallies::letters_of(kind.headings()[1] + kind.headings()[2]);
    if (lines.empty() ? top.find(headings) != std::string::npos : has_lines_for(kind, text, settings)) return kind;
  }
  return doors_table();
}

void refuse_others_rules(const TableKind& kind, const Settings& settings) {
  for (const auto& [key, value] : settings.values()) {
    if (kind == doors_table() && parameter_name(key))
      throw InputError(fmt::format("{} is not for the doors; say what was played with --experiment", as_option(key)));
    if (kind != doors_table() && find_setting(doors::rule_settings(), key) != nullptr)
      throw InputError(fmt::format("{} is for the doors, not for {}; leave it out", as_option(key), kind.name));
  }
}

Pool read_pool(const Call& call) {
  const Settings& settings = call.settings;
  doors::read_rules(settings);
  const TableKind* kind = settings.has(pooled_experiment) ? &table_named(settings) : nullptr;
  const auto columns = read_column_roles(settings.text(option::column));
  std::vector<ClassRow> rows;
  const auto read = [&](std::string_view bytes) {
    if (kind == nullptr) kind = &table_in(bytes, settings);
    refuse_others_rules(*kind, settings);
    rows = parse_class(*kind, bytes,
                       {columns, kind->rules_key(settings), [](const std::string& warning) { note(warning); }});
  };
  try {
    if (call.operands.front() == "-") {
      read(read_stdin(most_tally_bytes));
    } else {
      read_tally_file(call.operands.front(), [&](std::string_view bytes) {
        read(bytes);
        require_results(rows.size());
      });
    }
  } catch (const UnclearColumns& error) {
    throw InputError(fmt::format("{}. Or say what a column holds with --column ROLE=HEADING{}", error.what(),
                                 settings.has(pooled_experiment) ? "" : ", or what was played with --experiment"));
  }
  return {*kind, std::move(rows), kind->chances(settings)};
}

std::string pool_text(const Pool& pool) {
  const auto& columns = pool.kind.columns;
  Table by_group{{"Group"}};
  for (const TallyColumn& column : columns) by_group.back().insert(by_group.back().end(), {column.title, "Rate"});
  for (const ClassRow& row : pool.rows) {
    Row& cells = by_group.emplace_back(1, row.name);
    for (std::size_t i = 0; i < columns.size(); ++i)
      cells.insert(cells.end(), {wins_text(row.tallies[i]), estimate_text(pool.rate(row, i))});
  }
  const ClassRow total = pooled(pool.kind, pool.rows);
  Table totals{{"Total", capitalised(pool.kind.hit) + "s", "Rate", "95% interval", "Exact"}};
  for (std::size_t i = 0; i < columns.size(); ++i) {
    const Rate rate = pool.rate(total, i);
    totals.push_back(
        {columns[i].key, wins_text(rate.tally), estimate_text(rate), interval_text(rate), exact_text(rate.exact)});
  }
  const std::string text = aligned(by_group) + '\n' + aligned(totals);
  const bool has_switched = pool.kind == doors_table() && total.tallies.front().games > 0;
  return has_switched ? fmt::format("{}\n{}\n", text, if_it_were_evens(total.tallies.front())) : text;
}

Status pool(const Call& call) {
  const Style style = read_style(call.settings);
  const Pool found = read_pool(call);
  switch (style) {
    case Style::json: write_pool_json(found, print); break;
    case Style::csv: print(csv_for(call.settings, class_table(found.kind, found.rows))); break;
    case Style::table: print(pool_text(found));
  }
  return success;
}

}  // namespace

Command pool_command() {
  return {.name = "pool",
          .summary = "Pool a class's tallies",
          .example = "monty pool class.csv",
          .operands = {{"FILE", "CSV, an .xlsx workbook or hand-in lines, or - for stdin", "", true}},
          .options = SettingList{&option::json, &option::csv, &option::excel, &option::column, &pooled_experiment,
                                 &option::set} +
                     doors::rule_settings(),
          .run = pool};
}

}  // namespace monty::cli
