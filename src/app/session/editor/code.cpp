#include "app/session/editor/code.h"

#include <algorithm>
#include <array>

#include "python/syntax/tokens.h"

namespace monty {
namespace {

using Type = python::Token::Type;

void append(std::vector<CodeLine>& lines, std::string_view text, Ink ink) {
  while (!text.empty()) {
    const std::string_view piece = text.substr(0, text.find('\n'));
    CodeLine& line = lines.back();
    if (!piece.empty() && (line.empty() || line.back().ink != ink)) line.push_back({"", ink});
    if (!piece.empty()) line.back().text += piece;
    if (piece.size() < text.size()) lines.emplace_back();
    text.remove_prefix(std::min(piece.size() + 1, text.size()));
  }
}

}  // namespace

std::vector<CodeLine> coloured_lines(std::string_view source) {
  std::vector<CodeLine> lines(1);
  std::size_t done = 0;
  for (const python::Token& token : python::tokens(source)) {
    append(lines, source.substr(done, token.begin - done), Ink::plain);
    append(lines, token.in(source), ink_of(token, source));
    done = token.end;
  }
  append(lines, source.substr(done), Ink::plain);
  return lines;
}

std::string indent_after(std::string_view before) {
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  std::string indent(line.substr(0, line.find_first_not_of(" \t")));
  auto tokens = python::tokens(line);
  std::erase_if(tokens,
                [](const python::Token& token) { return token.type == Type::comment || token.begin == token.end; });
  if (tokens.empty()) return indent;
  if (tokens.back().in(line) == ":") return indent + std::string(indent.ends_with('\t') ? "\t" : one_indent);
  constexpr std::array<std::string_view, 4> endings{"return", "break", "continue", "pass"};
  if (std::ranges::count(endings, tokens.front().in(line)) > 0) {
    indent.erase(0, indent.starts_with('\t') ? 1 : one_indent.size());
  }
  return indent;
}

}  // namespace monty
