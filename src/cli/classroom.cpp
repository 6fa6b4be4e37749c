// `monty pool` and `monty check`: what a class hands in.
#include <fmt/core.h>

#include <algorithm>

#include "cli/classroom_json.h"
#include "cli/command.h"
#include "cli/terminal.h"
#include "core/error.h"
#include "core/text.h"
#include "experiments/doors/exact.h"
#include "formats/tallies.h"

namespace monty::cli {
namespace {

constexpr std::string_view standard_input = "-";

constexpr Setting lenient = option::flag("lenient", "Forgive spaces and blank lines that differ from the handout");

std::string pool_table(const std::vector<GroupRates>& groups, const GroupRates& total) {
  Table by_group{{"Group", "Switching wins", "Rate", "Staying wins", "Rate"}};
  for (const auto& [name, switched, stayed] : groups) {
    by_group.push_back(
        {name, wins_text(switched.tally), estimate_text(switched), wins_text(stayed.tally), estimate_text(stayed)});
  }
  const auto row = [](const char* name, const Rate& rate) {
    return Row{name, wins_text(rate.tally), estimate_text(rate), interval_text(rate), exact_text(rate.exact)};
  };
  return aligned(by_group) + '\n' +
         aligned({{"Total", "Wins", "Rate", "95% interval", "Exact"},
                  row("switch", total.switched),
                  row("stay", total.stayed)});
}

std::vector<Group> read_class(const Call& call, const doors::Rules& rules) {
  const std::string& file = call.operands.front();
  const TallyOptions options{read_column_roles(call.settings.text(option::column)), rules_key(rules),
                             [](const std::string& warning) { note(warning); }};
  try {
    return file == standard_input ? parse_tallies(read_stdin(most_tally_bytes), options) : load_tallies(file, options);
  } catch (const UnclearColumns& error) {
    throw InputError(fmt::format("{}. Or say what a column holds with --column ROLE=HEADING", error.what()));
  }
}

Status pool(const Call& call) {
  const Style style = read_style(call.settings);
  const doors::Rules rules = doors::read_rules(call.settings);
  const auto groups = read_class(call, rules);
  if (style == Style::csv) {
    print(csv_for(call.settings, tallies_table(groups)));
    return success;
  }

  // A pair can only switch or stay in a game with an offer.
  const auto switch_wins = doors::exact_rates(rules, doors::Strategy::switch_door).given_offer;
  const auto stay_wins = doors::exact_rates(rules, doors::Strategy::stay).given_offer;
  const auto rates_of = [&](const Group& group) {
    return GroupRates{group.name, {group.switched, switch_wins}, {group.stayed, stay_wins}};
  };
  std::vector<GroupRates> rates(groups.size());
  std::ranges::transform(groups, rates.begin(), rates_of);
  const GroupRates total = rates_of(pooled(groups));
  if (style == Style::json) {
    write_pool_json(rates, total, print);
  } else {
    print(pool_table(rates, total));
  }
  return success;
}

Marked mark(const std::string& file, bool is_alone, Spacing spacing) {
  try {
    return mark_file(
        file, file == standard_input ? read_stdin(most_homework_bytes) : read_file(file, most_homework_bytes), spacing);
  } catch (const InputError& error) {
    // A lone name that is no file is the teacher's slip. Anything else is one student's failure.
    std::error_code ignored;
    if (is_alone && file != standard_input && !std::filesystem::is_regular_file(file, ignored)) throw;
    return {file, {.exercise = "unknown", .reasons = {error.what()}}};
  }
}

std::string indented(std::string_view lines) {
  std::string text;
  while (!lines.empty()) {
    const std::string_view line = lines.substr(0, lines.find('\n'));
    text += fmt::format("      {}\n", printable(line));
    lines.remove_prefix(std::min(lines.size(), line.size() + 1));
  }
  return text;
}

std::string marks_text(const std::vector<Marked>& results, std::size_t passed) {
  std::string text;
  for (const auto& [file, verdict, functions] : results) {
    const Paint paint = !verdict.ok ? Paint::bad : verdict.warnings.empty() ? Paint::good : Paint::warning;
    text += fmt::format("{}  {} ({})\n", painted(verdict.ok ? "ok  " : "FAIL", paint),
                        file == standard_input ? "stdin" : printable(file), verdict.exercise);
    for (const python::FunctionMark& function : functions) {
      if (function.ok && function.chance)
        text += indented(fmt::format("{}() wins exactly {} of its games.", function.name, function.chance->text()));
    }
    if (functions.empty() && verdict.counts_ok && !verdict.format_ok)
      text += indented("the counts are right; only the format is wrong");
    for (const std::string& reason : verdict.reasons) text += indented(reason);
    for (const std::string& warning : verdict.warnings) text += indented("warning: " + warning);
  }
  return results.size() == 1 ? text : fmt::format("{}\n{} of {} passed.\n", text, passed, results.size());
}

Status check(const Call& call) {
  const Style style = read_style(call.settings);
  const auto files = call.operands.empty() ? std::vector{std::string(standard_input)} : call.operands;
  const Spacing spacing = call.settings.has(lenient) ? Spacing::forgiven : Spacing::exact;
  std::vector<Marked> results(files.size());
  std::ranges::transform(files, results.begin(),
                         [&](const auto& file) { return mark(file, files.size() == 1, spacing); });
  const std::size_t passed = std::ranges::count_if(results, [](const Marked& each) { return each.verdict.ok; });
  switch (style) {
    case Style::json: print(check_json(results)); break;
    case Style::csv: print(csv_for(call.settings, marks_table(results))); break;
    case Style::table: print(marks_text(results, passed));
  }
  return passed == results.size() ? success : failure;
}

}  // namespace

Command pool_command() {
  return {.name = "pool",
          .summary = "Pool a class's tallies",
          .example = "monty pool class.csv",
          .operands = {{"FILE", "CSV, an .xlsx workbook or hand-in lines, or - for stdin", "", true}},
          .options = SettingList{&option::json, &option::csv, &option::excel, &option::column} + doors::rule_settings(),
          .run = pool};
}

Command check_command() {
  return {.name = "check",
          .summary = "Mark students' programs, or their output of the exercises",
          .example = "echo 1000 | monty exercise games | monty check",
          .operands = {{"FILE", "A student's .py file, or what it printed. With none, or -, stdin is read", "", true,
                        true}},
          .options = {&option::json, &option::csv, &option::excel, &lenient},
          .run = check};
}

}  // namespace monty::cli
