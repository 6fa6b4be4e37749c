#include "python/fault.h"

#include <algorithm>

#include "core/text.h"

namespace monty::python {

void throw_fault(Cause cause, std::uint32_t at, std::string_view english, fmt::format_args values) {
  throw Fault{format_message({}, english, values), cause, at};
}

void pass_limit(English<0> message, Cause cause) { throw_fault(cause, nowhere, message.text, {}); }

void too_wide() { throw Fault{tr("This draw can go too many ways to follow them all."), Cause::too_wide}; }

void repeated_seed(std::uint32_t at) {
  throw Fault{tr("seed starts the draws again each time that this line runs, so the trials would repeat each other. "
                 "Move it to the top of the file, or delete it."),
              Cause::dependent, at};
}

Fault wrong_argument_count(std::string_view function, std::size_t wanted, std::size_t given, std::uint32_t at) {
  return {trn("{function} takes {count} argument, but here it has {given}.",
              "{function} takes {count} arguments, but here it has {given}.", wanted, function, given),
          Cause::mistake, at};
}

int line_of(std::string_view source, std::uint32_t at) {
  return 1 + static_cast<int>(std::ranges::count(source.substr(0, at), '\n'));
}

Problem problem_of(std::string_view source, const Fault& fault) {
  if (fault.at == nowhere) return {.message = fault.message, .cause = fault.cause};
  std::string_view before = source.substr(0, fault.at);
  const std::size_t start = before.rfind('\n') + 1;
  int column = 1;
  for (before.remove_prefix(start); !before.empty(); take_character(before)) ++column;
  const std::string_view line = source.substr(start, source.find('\n', start) - start);
  return {fault.message, line_of(source, fault.at), column, std::string(line), fault.cause};
}

std::string Problem::text() const {
  return line == 0 ? message : tr("line {line}, column {column}: {problem}", line, column, message);
}

std::string Problem::excerpt() const {
  if (line == 0) return {};
  constexpr int reach = 100;  // Characters to either side
  std::string shown;
  std::string under;
  std::string_view rest = source_line;
  for (int place = 1; !rest.empty() && place < column + reach; ++place) {
    const char32_t character = take_character(rest);
    if (place < column - reach) continue;
    const bool control = character != '\t' && (character < ' ' || (character >= 0x7f && character < 0xa0));
    append_character(shown, control ? U' ' : character);
    if (place < column) under += character == '\t' ? '\t' : ' ';
  }
  return shown + '\n' + under + '^';
}

ProgramError::ProgramError(Problem found, std::optional<std::uint64_t> failed_trial)
    : InputError(found.text()), problem(std::move(found)), trial(failed_trial) {}

}  // namespace monty::python
