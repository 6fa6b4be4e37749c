// Cuts source into tokens, for the parser and for an editor's colouring. Any text will do: nothing is thrown.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace monty::python {

struct Token {
  enum class Type : std::uint8_t {
    name,
    keyword,
    number,
    string,
    symbol,
    comment,
    error,    ///< A stray character, or a string that is never closed
    newline,  ///< The end of any line that is not continued by a backslash
    // The parser adds these as it reads the layout.
    indent,
    dedent,
    end,
  };

  Type type = Type::end;
  std::uint32_t begin = 0;  ///< In bytes
  std::uint32_t end = 0;

  std::string_view in(std::string_view source) const { return source.substr(begin, end - begin); }
};

/// In order. Only spaces and the backslashes that join lines lie between them.
std::vector<Token> tokens(std::string_view source);

/// Whether this names one of Monty's functions: len, randint, sqrt.
bool is_builtin(std::string_view name);

}  // namespace monty::python
