#include "python/syntax/tokens.h"

#include <algorithm>

#include "core/text.h"
#include "python/syntax/syntax.h"

namespace monty::python {
namespace {

using Type = Token::Type;

constexpr std::string_view keywords =
    "False None True and as assert async await break class continue def del elif else except finally for from global "
    "if import in is lambda nonlocal not or pass raise return try while with yield";
constexpr std::string_view long_symbols =
    "**= //= >>= <<= ... ** // >> << <= >= == != -> := += -= *= /= %= &= |= ^= @=";
constexpr std::string_view short_symbols = "+-*/%@&|^~<>()[]{},:.;=";

/// Beyond ASCII, all but the blocks of spaces, punctuation and signs, which come in with text pasted from a document.
bool is_name_character(char32_t c) {
  if (c < 0x80) return is_digit(c) || c == '_' || ((c | 32) >= 'a' && (c | 32) <= 'z');
  const auto within = [c](char32_t low, char32_t high) { return c >= low && c <= high; };
  if (c == 0xaa || c == 0xb5 || c == 0xba) return true;
  return !(c < 0xc0 || c == 0xd7 || c == 0xf7 || within(0x2000, 0x208f) || within(0x20a0, 0x20cf) ||
           within(0x2190, 0x2bff) || within(0x3000, 0x3004) || within(0x3008, 0x3020) || within(0xfeff, 0xff20) ||
           within(0xfff0, 0xffff) || within(0x1f000, 0x1ffff));
}

void take_name(std::string_view& rest) {
  for (std::string_view after = rest; !after.empty() && is_name_character(take_character(after));) rest = after;
}

/// Takes letters too, so that the parser can say what is wrong with `2x`.
void take_number(std::string_view& rest) {
  const bool hexadecimal = rest.starts_with("0x") || rest.starts_with("0X");
  std::size_t size = 0;
  for (bool point = false; size < rest.size(); ++size) {
    const char c = rest[size];
    const bool sign = (c == '+' || c == '-') && !hexadecimal && (rest[size - 1] | 32) == 'e';
    if (c == '.' && !point) {
      point = true;
    } else if (!sign && ((c & 0x80) != 0 || !is_name_character(static_cast<unsigned char>(c)))) {
      break;
    }
  }
  rest.remove_prefix(size);
}

Type take_string(std::string_view& rest) {
  const bool triple = rest.starts_with("'''") || rest.starts_with(R"(""")");
  const std::string_view mark = rest.substr(0, triple ? 3 : 1);
  rest.remove_prefix(mark.size());
  while (!rest.empty() && (triple || rest.front() != '\n')) {
    if (rest.starts_with(mark)) {
      rest.remove_prefix(mark.size());
      return Type::string;
    }
    const std::size_t escaped = rest.starts_with("\\\r\n") ? 3 : rest.front() == '\\' ? 2 : 1;
    rest.remove_prefix(std::min(escaped, rest.size()));
  }
  return Type::error;
}

bool starts_string(std::string_view rest) { return rest.starts_with('"') || rest.starts_with('\''); }

Type take_token(std::string_view& rest) {
  const std::string_view from = rest;
  if (starts_string(rest)) return take_string(rest);
  if (is_digit(rest[0]) || (rest[0] == '.' && rest.size() > 1 && is_digit(rest[1]))) {
    take_number(rest);
    return Type::number;
  }
  if (rest[0] == '#') {
    rest.remove_prefix(std::min(rest.find('\n'), rest.size()));
    return Type::comment;
  }
  take_name(rest);
  if (const auto word = from.substr(0, from.size() - rest.size()); !word.empty()) {
    if (starts_string(rest) && among(lower(word), "r u f b fr rf br rb")) return take_string(rest);
    return among(word, keywords) ? Type::keyword : Type::name;
  }
  for (const std::size_t size : {3U, 2U}) {
    if (rest.size() >= size && among(rest.substr(0, size), long_symbols)) {
      rest.remove_prefix(size);
      return Type::symbol;
    }
  }
  if (take_character(rest) == '\n') return Type::newline;
  return short_symbols.find(from[0]) == std::string_view::npos ? Type::error : Type::symbol;
}

}  // namespace

bool among(std::string_view word, std::string_view words) {
  if (word.empty() || word.find(' ') != std::string_view::npos) return false;
  for (std::size_t at = words.find(word); at != std::string_view::npos; at = words.find(word, at + 1)) {
    const std::size_t after = at + word.size();
    if ((at == 0 || words[at - 1] == ' ') && (after == words.size() || words[after] == ' ')) return true;
  }
  return false;
}

std::vector<Token> tokens(std::string_view source) {
  std::vector<Token> found;
  std::string_view rest = source;
  const auto here = [&] { return static_cast<std::uint32_t>(source.size() - rest.size()); };
  while (!rest.empty()) {
    if (rest[0] == ' ' || rest[0] == '\t' || rest[0] == '\f' || rest[0] == '\r') {
      rest.remove_prefix(1);
    } else if (rest.starts_with("\\\n") || rest.starts_with("\\\r\n")) {
      rest.remove_prefix(rest.find('\n') + 1);
    } else {
      const std::uint32_t begin = here();
      const Type type = take_token(rest);
      found.push_back({type, begin, here()});
    }
  }
  return found;
}

}  // namespace monty::python
