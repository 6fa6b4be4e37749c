// What an editor needs to know of Python: its colours and its indents.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "stage/code_colours.h"

namespace monty {

inline constexpr std::string_view one_indent = "    ";

struct Stretch {
  std::string text;
  Ink ink = Ink::plain;
};

using CodeLine = std::vector<Stretch>;

/// At least one line, however wrong the source is. The stretches hold all its text but the line ends.
std::vector<CodeLine> coloured_lines(std::string_view source);

/// What the line that follows this text starts with: deeper after a colon, and shallower after a `return`.
std::string indent_after(std::string_view before);

}  // namespace monty
