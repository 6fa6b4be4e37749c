#include "formats/marks.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/error.h"
#include "core/text.h"
#include "formats/encoding.h"

namespace monty {
namespace {

Marked mark_program(std::string file, std::string_view source) {
  const python::HomeworkMark mark = python::mark_homework(source);
  const auto& [always, never] = mark.functions;
  // A program that prints its wins has the right chances in the wrong form.
  const bool counts_ok = mark.ok || (always.chance == Fraction(2, 3) && never.chance == Fraction(1, 3));
  return {std::move(file),
          {.exercise = "program",
           .ok = mark.ok,
           .reasons = mark.reasons,
           .warnings = mark.warnings,
           .counts_ok = counts_ok,
           .format_ok = mark.ok || (!counts_ok && always.exact && never.exact)},
          {always, never}};
}

}  // namespace

bool names_a_program(std::string_view file) { return lower(file).ends_with(".py"); }

std::string program_text(std::string_view file, std::string_view bytes) {
  std::optional<std::string> text;
  try {
    text = decode_text(bytes);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", quote(file), error.what()));
  }
  if (!text) throw InputError(fmt::format("{} is not text; save the program as a plain .py file", quote(file)));
  return std::move(*text);
}

Marked mark_file(std::string file, std::string_view bytes, Spacing spacing) {
  // `check_homework` words the refusal.
  if (needs_encoding(bytes)) return {std::move(file), check_homework(bytes, spacing)};
  const auto text = decode_text(bytes);
  const auto defines = [&](std::string_view start) { return text && text->find(start) != std::string::npos; };
  if (names_a_program(file) || defines("def montyalways") || defines("def montynever"))
    return mark_program(std::move(file), text ? std::string_view(*text) : bytes);
  return {std::move(file), check_homework(bytes, spacing)};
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
    table.push_back(std::move(row));
  }
  return table;
}

}  // namespace monty
