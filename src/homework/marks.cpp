#include "homework/marks.h"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <utility>

#include "core/error.h"
#include "core/messages.h"
#include "core/text.h"
#include "formats/encoding.h"

namespace monty {
namespace {

Marked mark_program(std::string file, std::string_view source) {
  const python::HomeworkMark mark = python::mark_homework(source);
  const auto& [always, never] = mark.functions;
  const bool ok = mark.grade == python::Grade::pass;
  // A program that prints its wins has the right chances in the wrong form.
  const bool counts_ok = ok || (always.chance == Fraction(2, 3) && never.chance == Fraction(1, 3));
  return {std::move(file),
          {.exercise = "program",
           .ok = ok,
           .reasons = mark.reasons,
           .warnings = mark.warnings,
           .counts_ok = counts_ok,
           .format_ok = ok || (!counts_ok && always.exact && never.exact),
           .unsure = mark.grade == python::Grade::unsure},
          {always, never}};
}

}  // namespace

bool names_a_program(std::string_view file) { return lower(file).ends_with(".py"); }

bool names_plain_text(std::string_view file) {
  const std::string ending = lower(std::filesystem::path(file).extension().string());
  return ending.empty() || ending == ".txt" || ending == ".out" || ending == ".log";
}

bool defines_homework(std::string_view text) {
  std::string plain = lower(text);
  std::erase(plain, '_');
  return plain.find("def montyalways") != std::string::npos || plain.find("def montynever") != std::string::npos;
}

std::string program_text(std::string_view file, std::string_view bytes) {
  std::optional<std::string> text;
  try {
    text = decode_text(bytes);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", quote(file), error.what()));
  }
  if (!text) throw InputError(tr("{file} is not text; save the program as a plain .py file", quote(file)));
  return std::move(*text);
}

Marked mark_file(std::string file, std::string_view bytes, Spacing spacing) {
  const std::string text = legible_text(bytes);
  const bool is_named_so = names_a_program(file);
  // `check_homework` words the refusal of what is not text, or is in an encoding that must be named.
  const bool is_program = !needs_encoding(bytes) && decode_text(bytes) && (is_named_so || defines_homework(text));
  if (!is_program || is_named_so || names_plain_text(file)) {
    Marked mark = is_program ? mark_program(file, text) : Marked{file, check_homework(bytes, spacing)};
    if (mark.verdict.exercise != "unknown" || mark.verdict.unsure || names_plain_text(file)) return mark;
  }
  // A notebook or a document may well hold a right program.
  return {std::move(file),
          unjudged(tr("this is not a .py file or a program's output, which are all that Monty marks"))};
}

std::string marks_summary(const std::vector<Marked>& marks) {
  const auto passed = std::ranges::count_if(marks, [](const Marked& mark) { return mark.verdict.ok; });
  const auto unsure = std::ranges::count_if(marks, [](const Marked& mark) { return mark.verdict.unsure; });
  const std::string total = with_separators(marks.size());
  if (unsure == 0) return trn("{count} of {total} passed.", "{count} of {total} passed.", passed, total);
  return trn("{count} of {total} passed, {failed} failed, and {unsure} to check by hand.",
             "{count} of {total} passed, {failed} failed, and {unsure} to check by hand.", passed, total,
             with_separators(marks.size() - passed - unsure), with_separators(unsure));
}

Table marks_table(const std::vector<Marked>& marks) {
  Table table{{"file", "ok", "reasons", "warnings", "exercise"}};
  const auto program = std::ranges::find_if(marks, [](const Marked& mark) { return !mark.functions.empty(); });
  if (program != marks.end()) {
    for (const python::FunctionMark& function : program->functions) table.front().push_back(function.name);
  }
  for (const auto& [file, verdict, functions] : marks) {
    Row row{text_cell(file), verdict.ok ? "true" : "false", text_cell(join(verdict.reasons, "\n")),
            text_cell(join(verdict.warnings, "\n")), verdict.exercise};
    for (const python::FunctionMark& function : functions) row.push_back(function.exact ? function.exact->text() : "");
    row.resize(table.front().size());
    row.emplace_back(verdict.word());
    table.push_back(std::move(row));
  }
  table.front().emplace_back("verdict");
  return table;
}

}  // namespace monty
