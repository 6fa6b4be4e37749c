#include <array>

#include "core/text.h"
#include "python/syntax/parser.h"

namespace monty::python {

bool Parser::starts_expression() const {
  return sees(Type::name) || sees(Type::number) || sees(Type::string) ||
         sees("( [ { - + ~ * ... not lambda None True False yield await");
}

/// One expression, or several with commas as a tuple. Targets stop short of `in`.
Node Parser::expressions(bool targets) {
  const std::uint32_t begin = here();
  const auto one = [&] { return targets && !sees("*") ? binary(0) : expression(); };
  Node made = one();
  if (sees(",")) {
    made = node(Form::tuple, begin, "", std::move(made));
    while (accept(",") && starts_expression()) add(made, one());
  }
  if (targets) check_target(made);
  return made;
}

Node Parser::expression() {
  const Deeper deeper(*this);
  const std::uint32_t begin = here();
  if (accept("* **")) {
    return node(Form::unsupported, begin, translatable("Monty cannot spread with *. Use indexes, slices or + instead."),
                binary(0));
  }
  if (accept("yield await")) {
    accept("from");
    return node(Form::unsupported, begin, translatable("Monty has no yield or await. Build a list and return it."),
                starts_expression() ? expressions() : Node{});
  }
  if (accept("lambda")) {
    Node made = node(Form::function, begin, "lambda", parameters(":"));
    add(made, node(Form::give, begin, "", expression()));
    return made;
  }
  Node value = logical(true);
  if (accept(":=")) {
    return node(Form::unsupported, begin,
                translatable("Monty has no :=. Give the variable its value on a line of its own."),
                node(Form::assign, begin, "", expression(), std::move(value)));
  }
  if (!accept("if")) return value;
  Node test = logical(true);
  expect("else");
  return node(Form::conditional, begin, "", std::move(test), std::move(value), expression());
}

Node Parser::logical(bool is_or) {
  const std::uint32_t begin = here();
  const std::string_view joint = is_or ? "or" : "and";
  Node left = is_or ? logical(false) : comparison();
  while (accept(joint))
    left = node(Form::logical, begin, joint, std::move(left), is_or ? logical(false) : comparison());
  return left;
}

Node Parser::comparison() {
  const std::uint32_t begin = here();
  if (accept("not")) {
    const Deeper deeper(*this);
    return node(Form::unary, begin, "not", comparison());
  }
  constexpr std::string_view relations = "< > <= >= == != in is not";
  Node first = binary(0);
  if (!sees(relations)) return first;
  Node chain = node(Form::comparison, begin, "", std::move(first));
  while (sees(relations)) {
    const std::uint32_t at = here();
    std::string_view sign = take();
    if (sign == "not") {
      expect("in");
      sign = "not in";
    }
    if (sign == "is" && accept("not")) sign = "is not";
    add(chain, node(Form::relation, at, sign, binary(0)));
  }
  return chain;
}

/// Takes the operators that bind at least as tightly as `level`.
Node Parser::binary(std::size_t level) {
  static constexpr std::array<std::string_view, 6> levels{"|", "^", "&", "<< >>", "+ -", "* / // % @"};
  const std::uint32_t begin = here();
  Node left = unary();
  while (true) {
    std::size_t found = level;
    while (found < levels.size() && !sees(levels[found])) ++found;
    if (found >= levels.size()) return left;
    const std::string_view sign = take();
    if (among(sign, "& |") && sees(sign)) fail_at(here() - 1, "Python writes && as and, and || as or.");
    left = node(Form::binary, begin, sign, std::move(left), binary(found + 1));
  }
}

Node Parser::unary() {
  const std::uint32_t begin = here();
  if (sees("- + ~")) {
    const Deeper deeper(*this);
    const std::string_view sign = take();
    if (sign == "+" && sees(Type::newline)) fail_at(begin, "Python has no ++. To add one, write += 1.");
    Node operand = unary();
    if (sign != "-" || (operand.form != Form::whole && operand.form != Form::real)) {
      return node(Form::unary, begin, sign, std::move(operand));
    }
    return {operand.form, begin, operand.end, "", {}, -operand.whole, -operand.real};
  }
  Node base = postfix();
  if (!accept("**")) return base;
  const Deeper deeper(*this);
  return node(Form::binary, begin, "**", std::move(base), unary());
}

Node Parser::postfix() {
  const std::uint32_t begin = here();
  Node value = atom();
  while (true) {
    if (accept("(")) {
      value = call(std::move(value));
    } else if (accept("[")) {
      Node index = subscript();
      if (sees(",")) index = node(Form::tuple, index.begin, "", std::move(index));
      while (accept(",") && !sees("]")) add(index, subscript());
      expect("]");
      value = node(Form::index, begin, "", std::move(value), std::move(index));
    } else if (accept(".")) {
      value = node(Form::attribute, begin, name(), std::move(value));
    } else {
      return value;
    }
  }
}

Node Parser::call(Node function) {
  const std::uint32_t start = function.begin;
  Node made = node(Form::call, start, "", std::move(function));
  while (!sees(")")) {
    const std::uint32_t begin = here();
    if (sees(Type::name) && sees_second("=")) {
      const std::string_view keyword = take();
      ++next_;
      add(made, node(Form::keyword, begin, keyword, expression()));
    } else {
      if (made.parts.back().form == Form::keyword && !sees("* **")) {
        fail_at(begin, "Put this argument before those that are given by name.");
      }
      Node value = expression();
      add(made, sees("for") ? comprehension(std::move(value), "generator") : std::move(value));
    }
    if (!accept(",")) break;
  }
  made.end = peek().end;
  expect(")");
  return made;
}

Node Parser::subscript() {
  const std::uint32_t begin = here();
  Node first = sees(":") ? Node{} : expression();
  if (!sees(":")) return first;
  Node slice = node(Form::slice, begin, "", std::move(first));
  for (int part = 0; part < 2; ++part) add(slice, accept(":") && starts_expression() ? expression() : Node{});
  return slice;
}

Node Parser::atom() {
  const std::uint32_t begin = here();
  if (sees(Type::name)) return node(Form::name, begin, take());
  if (sees(Type::number)) return number_literal(source_, tokens_[next_++]);
  if (sees(Type::string)) return strings();
  if (accept("None")) return node(Form::none, begin);
  if (accept("..."))
    return node(Form::unsupported, begin, translatable("Something is still to be written in place of these dots."));
  if (accept("(")) return brackets(Form::tuple, ")");
  if (accept("[")) return brackets(Form::list, "]");
  if (accept("{")) return brackets(Form::set, "}");
  if (!sees("True False")) unexpected(trc("Python expects", "a value"));
  const bool truth = take() == "True";
  Node made = node(Form::boolean, begin);
  made.whole = truth ? 1 : 0;
  return made;
}

Node Parser::brackets(Form form, std::string_view closer) {
  const std::uint32_t begin = tokens_[next_ - 1].begin;
  Node made = node(form == Form::set && sees("}") ? Form::dict : form, begin);
  while (!sees(closer)) {
    Node item = expression();
    if (made.form == Form::set && made.parts.empty() && sees(":")) made.form = Form::dict;
    if (made.form == Form::dict && item.form != Form::unsupported) {
      expect(":");
      const std::uint32_t key = item.begin;
      item = node(Form::tuple, key, "", std::move(item), expression());
    }
    if (made.parts.empty() && sees("for")) {
      made = comprehension(std::move(item), made.form == Form::dict ? "dict"
                                            : form == Form::set     ? "set"
                                            : form == Form::list    ? "list"
                                                                    : "generator");
      break;
    }
    if (form == Form::tuple && made.parts.empty() && accept(")")) return item;
    add(made, std::move(item));
    if (!accept(",")) break;
  }
  made.begin = begin;
  made.end = peek().end;
  expect(closer);
  return made;
}

Node Parser::comprehension(Node item, std::string_view makes) {
  const std::uint32_t start = item.begin;
  Node made = node(Form::comprehension, start, makes, std::move(item));
  while (sees("for if")) {
    const std::uint32_t begin = here();
    if (made.parts.size() > most_nesting / 4) refuse_at(begin, "This has too many for and if parts. Write loops.");
    const Deeper deeper(*this);
    if (take() == "if") {
      add(made, logical(true));
    } else {
      Node target = expressions(true);
      expect("in");
      add(made, node(Form::for_clause, begin, "", std::move(target), logical(true)));
    }
    made.height += 2;  // The compiler nests the clauses
  }
  return made;
}

/// Strings side by side are one string.
Node Parser::strings() {
  Node joined = node(Form::joined, here());
  bool bytes = false;
  bool formatted = false;
  while (sees(Type::string)) {
    const Token token = peek();
    const std::string_view text = take();
    const auto letters = static_cast<std::uint32_t>(text.find_first_of("'\""));
    const std::string prefix = lower(text.substr(0, letters));
    const std::uint32_t marks = text.substr(letters).starts_with(std::string(3, text[letters])) ? 3 : 1;
    const std::uint32_t begin = token.begin + letters + marks;
    const std::uint32_t end = token.end - marks;
    const bool raw = prefix.find('r') != std::string::npos;
    bytes = bytes || prefix.find('b') != std::string::npos;
    if (prefix.find('f') != std::string::npos) {
      formatted = true;
      format_string(joined, begin, end, raw, 0);
    } else {
      add(joined,
          node(Form::string, begin,
               raw || bytes ? std::string(source_.substr(begin, end - begin)) : unescaped(source_, begin, end)));
    }
  }
  if (bytes)
    return node(Form::unsupported, joined.begin, translatable("Monty has no bytes. Delete the b before the string."));
  if (formatted) return joined;
  Node plain = node(Form::string, joined.begin);
  for (const Node& part : joined.parts) plain.text += part.text;
  return plain;
}

void Parser::format_string(Node& joined, std::uint32_t begin, std::uint32_t end, bool raw, int level) {
  while (begin < end) {
    std::uint32_t at = begin;
    while (at < end && source_[at] != '{' && source_[at] != '}') ++at;
    const bool doubled = level == 0 && at + 1 < end && source_[at + 1] == source_[at];
    std::string text = raw ? std::string(source_.substr(begin, at - begin)) : unescaped(source_, begin, at);
    if (doubled) text += source_[at];
    if (!text.empty()) add(joined, node(Form::string, begin, text));
    if (at == end) return;
    if (!doubled && source_[at] == '}') fail_at(at, "This }} closes nothing. To show one in an f-string, write two.");
    begin = doubled ? at + 2 : format_field(joined, at + 1, end, raw, level);
  }
}

/// Reads `value=!r:format}`, and returns where it ends.
std::uint32_t Parser::format_field(Node& joined, std::uint32_t begin, std::uint32_t end, bool raw, int level) {
  const auto first_of = [&](std::uint32_t at, std::string_view marks, bool code) {
    char in_quotes = 0;
    for (int open = 0; at < end; ++at) {
      const char c = source_[at];
      if (in_quotes != 0 || (code && (c == '"' || c == '\''))) {
        in_quotes = in_quotes == 0 ? c : in_quotes == c ? '\0' : in_quotes;
      } else if (open == 0 && marks.find(c) != std::string_view::npos && (c != '!' || source_[at + 1] != '=')) {
        return at;
      } else if (c == '{' || (code && (c == '(' || c == '['))) {
        ++open;
      } else if (c == '}' || (code && (c == ')' || c == ']'))) {
        --open;
      }
    }
    fail_at(begin - 1, "This {{ is never closed. Inside an f-string's braces, use the other kind of quotation mark.");
  };
  if (level > 1) fail_at(begin, "These braces are nested too deeply for an f-string.");
  std::uint32_t at = first_of(begin, "!:}", true);
  Parser inner(source_, laid_out(source_, begin, at, true), depth_);
  Node field = node(Form::field, begin, "", inner.expressions());
  if (inner.accept("=")) {
    add(joined, node(Form::string, begin, source_.substr(begin, at - begin)));
    if (source_[at] == '}') field.text = "r";
  }
  if (!inner.sees(Type::end)) inner.expect("}");
  if (source_[at] == '!') {
    field.text = source_.substr(at + 1, 1);
    if (!among(field.text, "r s") || first_of(at + 1, ":}", false) != at + 2) refuse_at(at, "After !, write r or s.");
    at += 2;
  }
  Node format = node(Form::joined, at);
  if (source_[at] == ':') {
    const std::uint32_t close = first_of(at + 1, "}", false);
    format_string(format, at + 1, close, raw, level + 1);
    at = close;
  }
  add(field, std::move(format));
  add(joined, std::move(field));
  return at + 1;
}

}  // namespace monty::python
