// What comes between tokens and grammar: indentation, brackets that join lines, and the values of literals.
#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <limits>

#include "core/text.h"
#include "python/fault.h"
#include "python/syntax/syntax.h"

namespace monty::python {
namespace {

using Type = Token::Type;

[[noreturn]] void stray(std::string_view source, Token token) {
  std::string_view text = token.in(source);
  if (text.find_first_of("'\"") != std::string_view::npos) {
    fail_at(token.begin, "This string is never closed. End it with the same quotation mark that began it.");
  }
  const std::string shown = quote(text);
  const char32_t c = take_character(text);
  if (c >= 0x2018 && c <= 0x201f)
    fail_at(token.begin, "Python cannot read curly quotes. Type a plain \" or ' instead.");
  if (c == 0xa0 || c == 0x3000 || (c >= 0x2000 && c <= 0x200f) || c == 0xfeff) {
    fail_at(token.begin, "This looks like a space but is not one. Delete it and type a space.");
  }
  if (c == 0x2212 || c == 0x2013 || c == 0x2014) fail_at(token.begin, "This dash is not a minus sign. Type - instead.");
  if (c == '!') fail_at(token.begin, "Python has no ! by itself. Write not, or != for \"is not equal to\".");
  fail_at(token.begin, "Python cannot read {character} here. Delete it, or put it inside quotation marks.", shown);
}

/// Measured with tabs of eight and of one. Python insists that the two tell the same story.
struct Depth {
  int wide = 0;
  int narrow = 0;
};

Depth depth_of(std::string_view line) {
  Depth depth;
  for (const char c : line.substr(0, line.find_first_not_of(" \t\f"))) {
    depth = c == '\f' ? Depth{} : Depth{c == '\t' ? depth.wide / 8 * 8 + 8 : depth.wide + 1, depth.narrow + 1};
  }
  return depth;
}

void change_depth(std::vector<Depth>& depths, Depth depth, std::uint32_t at, std::vector<Token>& out) {
  const bool deeper = depth.wide > depths.back().wide;
  while (depth.wide < depths.back().wide) {
    depths.pop_back();
    out.push_back({Type::dedent, at, at});
  }
  if (!deeper && depth.wide != depths.back().wide) {
    fail_at(at, "This line does not line up with any line above it. Give it the same indent as the rest of its block.");
  }
  if (deeper ? depth.narrow <= depths.back().narrow : depth.narrow != depths.back().narrow) {
    fail_at(at, "This line's indent mixes tabs and spaces differently from the lines above. Use only spaces.");
  }
  if (!deeper) return;
  depths.push_back(depth);
  out.push_back({Type::indent, at, at});
  if (depths.size() > most_nesting) refuse_at(at, "This is nested past 100 levels. Move a part into a function.");
}

void match_bracket(std::string_view source, Token token, std::vector<std::uint32_t>& open) {
  constexpr std::string_view openers = "([{";
  constexpr std::string_view closers = ")]}";
  const char c = source[token.begin];
  if (openers.find(c) != std::string_view::npos) open.push_back(token.begin);
  if (open.size() > most_nesting) refuse_at(token.begin, "This is nested past 100 levels. Give a part a name.");
  if (closers.find(c) == std::string_view::npos) return;
  if (open.empty())
    fail_at(token.begin, "This {bracket} closes nothing. Delete it, or add the bracket that opens it.", c);
  const char wanted = closers[openers.find(source[open.back()])];
  if (c != wanted) {
    fail_at(token.begin, "The {opener} on line {line} must be closed with {closer}, not {found}.", source[open.back()],
            line_of(source, open.back()), wanted, c);
  }
  open.pop_back();
}

}  // namespace

std::vector<Token> laid_out(std::string_view source, std::uint32_t begin, std::uint32_t end, bool in_brackets) {
  std::vector<Token> out;
  std::vector<std::uint32_t> open;
  std::vector<Depth> depths(1);
  std::uint32_t line_start = begin;
  bool fresh_line = !in_brackets;
  for (Token token : tokens(source.substr(begin, end - begin))) {
    token.begin += begin;
    token.end += begin;
    if (token.type == Type::error) stray(source, token);
    if (token.type == Type::comment) continue;
    if (token.type == Type::newline) {
      line_start = token.end;
      if (!open.empty() || in_brackets || fresh_line) continue;
    } else if (fresh_line) {
      change_depth(depths, depth_of(source.substr(line_start)), token.begin, out);
    }
    fresh_line = token.type == Type::newline;
    if (token.type == Type::symbol) match_bracket(source, token, open);
    out.push_back(token);
  }
  if (!open.empty())
    fail_at(open.back(), "This {bracket} is never closed. Add the bracket that ends it.", source[open.back()]);
  const std::uint32_t last = out.empty() ? begin : std::min(out.back().end, end - (fresh_line ? 1 : 0));
  if (!fresh_line && !in_brackets) out.push_back({Type::newline, last, last});
  out.insert(out.end(), depths.size() - 1, {Type::dedent, last, last});
  out.push_back({Type::end, last, last});
  return out;
}

bool read_real(std::string_view digits, double& number) {
  const std::size_t mark = std::min(digits.find_first_of("eE"), digits.size());
  std::string plain(digits.substr(0, mark));
  std::string_view power = mark < digits.size() ? digits.substr(mark + 1) : "0";
  const bool tiny = power.starts_with('-');
  if (tiny || power.starts_with('+')) power.remove_prefix(1);
  std::int64_t exponent = 0;
  if (const std::size_t point = plain.find('.'); point != std::string::npos) {
    plain.erase(point, 1);
    exponent = -static_cast<std::int64_t>(plain.size() - point);
  }
  if (!is_digits(plain) || !is_digits(power)) return false;
  std::int32_t size = std::numeric_limits<std::int32_t>::max();  // Stays so if the digits do not fit
  std::from_chars(power.data(), power.data() + power.size(), size);
  // With no decimal point left, strtod reads it alike in every locale. The browser's library has no from_chars for
  // floats.
  number = std::strtod(fmt::format("{}e{}", plain, tiny ? exponent - size : exponent + size).c_str(), nullptr);
  return true;
}

Node number_literal(std::string_view source, Token token) {
  std::string digits = lower(token.in(source));
  Node node{Form::whole, token.begin, token.end};
  const auto unsupported = [&](std::string_view why) {
    return Node{Form::unsupported, token.begin, token.end, std::string(why)};
  };
  const int base = digits.starts_with("0x") ? 16 : digits.starts_with("0o") ? 8 : digits.starts_with("0b") ? 2 : 10;
  bool sound = !digits.ends_with('_');
  for (const char* pair : {"__", "_.", "._", "_e", "e_", "+_", "-_"}) {
    sound = sound && (base == 16 || digits.find(pair) == std::string::npos);
  }
  std::erase(digits, '_');
  if (base != 10) digits.erase(0, 2);
  const char* last = digits.data() + digits.size();
  const auto [end, error] = std::from_chars(digits.data(), last, node.whole, base);
  if (sound && end == last && !digits.empty()) {
    if (error != std::errc{})
      return unsupported(translatable("This whole number needs more than 64 bits. Write it as a float: 1e20."));
    if (base == 10 && digits[0] == '0' && node.whole != 0) {
      fail_at(token.begin, "A whole number cannot start with 0. Write {number}.", node.whole);
    }
    return node;
  }
  node = {Form::real, token.begin, token.end};
  if (sound && base == 10 && read_real(digits, node.real)) return node;
  if (digits.ends_with('j'))
    return unsupported(translatable("Monty has no complex numbers. Keep the two parts in two variables."));
  fail_at(token.begin,
          "{word} is not a number, and a name cannot start with a digit. To multiply, write * between them.",
          quote(token.in(source)));
}

std::string unescaped(std::string_view source, std::uint32_t begin, std::uint32_t end) {
  constexpr std::string_view letters = "\\'\"abfnrtv";
  constexpr std::string_view meanings = "\\'\"\a\b\f\n\r\t\v";
  std::string text;
  for (std::uint32_t at = begin; at < end; ++at) {
    if (source[at] != '\\' || at + 1 == end) {
      text += source[at];
      continue;
    }
    const char c = source[++at];
    const bool octal = c >= '0' && c <= '7';
    const std::uint32_t digits = octal ? 3 : c == 'x' ? 2 : c == 'u' ? 4 : c == 'U' ? 8 : 0;
    if (digits > 0) {
      const std::uint32_t first = octal ? at : at + 1;
      const char* from = source.data() + first;
      std::uint32_t code = 0;
      const auto read = std::from_chars(from, source.data() + std::min(end, first + digits), code, octal ? 8 : 16);
      const auto taken = static_cast<std::uint32_t>(read.ptr - from);
      if ((!octal && taken != digits) || code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff)) {
        fail_at(at - 1, "This \\{letter} does not give a character's code. For a backslash itself, write two.", c);
      }
      append_character(text, code);
      at = first + taken - 1;
    } else if (c == 'N') {
      refuse_at(at - 1, "Monty does not know the names of characters. Type the character itself.");
    } else if (letters.find(c) != std::string_view::npos) {
      text += meanings[letters.find(c)];
    } else if (c != '\n') {
      text += {'\\', c};
    }
  }
  return text;
}

}  // namespace monty::python
