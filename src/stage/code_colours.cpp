#include "stage/code_colours.h"

#include <array>

namespace monty {

Ink ink_of(const python::Token& token, std::string_view source) {
  using Type = python::Token::Type;
  switch (token.type) {
    case Type::keyword: return Ink::keyword;
    case Type::number: return Ink::number;
    case Type::string: return Ink::string;
    case Type::comment: return Ink::comment;
    case Type::error: return Ink::wrong;
    case Type::name: return python::is_builtin(token.in(source)) ? Ink::builtin : Ink::plain;
    default: return Ink::plain;
  }
}

Colour colour_of(Ink ink, const Theme& theme) {
  // A little of the ink makes each as easy to read in small type as the plain text.
  const std::array colours{theme.ink,    theme.switching, theme.accent, theme.staying,
                           theme.inside, theme.muted,     theme.outside};
  return mixed(colours[static_cast<std::size_t>(ink)], theme.ink, 0.22);
}

}  // namespace monty
