// The commands' descriptions in words, for `--help` and the manual.
#pragma once

#include "cli/command.h"

namespace monty::cli {

/// "monty pool FILE [options]".
std::string usage(const Command& command);

/// A term and what it means.
using Glossary = std::vector<std::pair<std::string, std::string>>;

/// The operands, then the options with their ranges, choices and defaults.
Glossary glossary(const Command& command);

/// For a command, or a family of them such as "simulate".
std::string help_text(std::string_view name);

}  // namespace monty::cli
