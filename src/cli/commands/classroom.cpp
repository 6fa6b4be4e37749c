// `monty check`: the homework that a class hands in.
#include <fmt/core.h>

#include <algorithm>

#include "cli/command.h"
#include "cli/commands/check_returns.h"
#include "cli/commands/classroom_json.h"
#include "cli/terminal.h"
#include "core/error.h"
#include "core/files.h"
#include "core/text.h"
#include "homework/gradebook/return_files.h"

namespace monty::cli {
namespace {

constexpr std::string_view standard_input = "-";

constexpr Setting lenient = option::flag("lenient", "Forgive spaces and blank lines that differ from the handout");

Marked mark(const std::string& file, bool is_alone, Spacing spacing, const Settings& settings) {
  try {
    const std::string bytes = read_text_or_stdin(file, most_homework_bytes, settings);
    if (!names_a_program(file) && holds_returns(bytes))
      return {file, unjudged("this is a lesson's return; to score it, name the lesson with --lesson")};
    return mark_file(file, bytes, spacing);
  } catch (const InputError& error) {
    // A lone name that is no file is the teacher's slip. Anything else costs only its own row.
    std::error_code ignored;
    if (is_alone && file != standard_input && !std::filesystem::is_regular_file(file, ignored)) throw;
    return {file, unjudged(error.what())};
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

std::string marks_text(const std::vector<Marked>& results) {
  std::string text;
  for (const auto& [file, verdict, functions] : results) {
    const bool is_plain_pass = verdict.ok && verdict.warnings.empty();
    const Paint paint = is_plain_pass ? Paint::good : verdict.ok || verdict.unsure ? Paint::warning : Paint::bad;
    text += fmt::format("{}  {} ({}){}\n",
                        painted(verdict.ok       ? "ok  "
                                : verdict.unsure ? "?   "
                                                 : "FAIL",
                                paint),
                        file == standard_input ? "stdin" : printable(file), verdict.exercise,
                        verdict.unsure ? ": check by hand" : "");
    for (const python::FunctionMark& function : functions) {
      if (function.grade == python::Grade::pass && function.chance)
        text += indented(fmt::format("{}() wins exactly {} of its games.", function.name, function.chance->text()));
    }
    if (functions.empty() && verdict.counts_ok && !verdict.format_ok)
      text += indented("the counts are right; only the format is wrong");
    for (const std::string& reason : verdict.reasons) text += indented(reason);
    for (const std::string& warning : verdict.warnings) text += indented("warning: " + warning);
  }
  return results.size() == 1 ? text : fmt::format("{}\n{}\n", text, marks_summary(results));
}

Status check(const Call& call) {
  if (call.settings.has(option::returns_of)) return check_returns(call);
  const Style style = read_style(call.settings);
  const auto files = call.operands.empty() ? std::vector{std::string(standard_input)} : call.operands;
  const Spacing spacing = call.settings.has(lenient) ? Spacing::forgiven : Spacing::exact;
  std::vector<Marked> results(files.size());
  std::ranges::transform(files, results.begin(),
                         [&](const auto& file) { return mark(file, files.size() == 1, spacing, call.settings); });
  switch (style) {
    case Style::json: print(check_json(results)); break;
    case Style::csv: print(csv_for(call.settings, marks_table(results))); break;
    case Style::table: print(marks_text(results));
  }
  return std::ranges::all_of(results, [](const Marked& each) { return each.verdict.ok; }) ? success : failure;
}

}  // namespace

Command check_command() {
  return {.name = "check",
          .summary = "Mark students' programs, their output of the exercises, or a lesson's returns",
          .example = "echo 1000 | monty exercise games | monty check",
          .operands = {{"FILE", "A student's .py file, what it printed, or returns. With none, or -, stdin is read", "",
                        true, true}},
          .options = {&option::returns_of, &option::json, &option::csv, &option::excel, &lenient, &option::encoding},
          .run = check};
}

}  // namespace monty::cli
