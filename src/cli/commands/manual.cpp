// `monty manual`: the man page, made from the commands' descriptions.
#include <fmt/core.h>

#include "cli/help.h"
#include "cli/terminal.h"
#include "core/text.h"

namespace monty::cli {
namespace {

constexpr std::string_view start = ".TH MONTY 1 \"\" \"Monty " MONTY_VERSION R"(" "User Commands"
.nh
.ad l
.SH NAME
monty \- a probability lab for the classroom
.SH SYNOPSIS
.B monty
[\fICOMMAND\fR] [\fIoptions\fR]
.SH DESCRIPTION
Play a game of chance, watch it simulated, see it explained exactly, and save the figure.
Results go to standard output; progress, warnings and errors go to standard error.
.SH COMMANDS
)";

constexpr std::string_view end = R"(.SH EXIT STATUS
0 on success, 2 for bad usage or input, 1 for any other failure or a failed check, and 130 on Ctrl-C.
.SH ENVIRONMENT
.TP
.B NO_COLOR
Turns colour off.
.TP
.B MONTY_HOME
The folder in which the window keeps its settings and the class's tallies.
)";

/// One line that roff prints as it stands.
std::string roff(std::string_view text) {
  std::string line = "\\&";
  while (!text.empty()) {
    switch (const char32_t character = take_character(text)) {
      case '-': line += "\\-"; break;
      case '\\': line += "\\e"; break;
      case '\'': line += "\\(aq"; break;
      case '`': line += "\\(ga"; break;
      default:
        line += character < 0x80 ? std::string(1, static_cast<char>(character))
                                 : fmt::format("\\[u{:04X}]", static_cast<unsigned>(character));
    }
  }
  return line + '\n';
}

Status manual(const Call& /*call*/) {
  std::string page(start);
  for (const Command& command : commands()) {
    if (command.is_ready_made) continue;
    page += fmt::format(".SS {}{}.PP\n.EX\n{}.EE\n", roff(usage(command)),
                        roff(fmt::format("{}. Example:", command.summary)), roff(command.example));
    for (const auto& [term, meaning] : glossary(command))
      page += fmt::format(".TP\n.B {}{}", roff(term), roff(meaning));
  }
  print(page.append(end));
  return success;
}

}  // namespace

Command manual_command() {
  return {.name = "manual", .summary = "Print the man page", .example = "monty manual | man -l -", .run = manual};
}

}  // namespace monty::cli
