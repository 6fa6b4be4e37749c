#include <algorithm>

#include "core/text.h"
#include "python/syntax/parser.h"

namespace monty::python {

Node parse(std::string_view source) {
  return Parser(source, laid_out(source, 0, static_cast<std::uint32_t>(source.size()), false)).file();
}

Parser::Deeper::Deeper(Parser& parser) : depth(parser.depth_) {
  if (++depth > most_nesting + 2) refuse_at(parser.here(), "This is nested past 100 levels. Give a part a name.");
}

bool Parser::accept(std::string_view words) {
  if (!sees(words)) return false;
  ++next_;
  return true;
}

void Parser::expect(std::string_view symbol) {
  if (accept(symbol)) return;
  if (starts_expression() && among(symbol, ") ] }")) {
    fail_at(here(), "Something is missing before {word}: perhaps a comma, an operator or a {bracket}.", quote(word()),
            symbol);
  }
  unexpected(symbol == ":" ? trc("Python expects", "a colon (:)") : std::string(symbol));
}

std::string_view Parser::name() {
  if (sees(Type::keyword)) fail_at(here(), "Python keeps the word {keyword} for itself. Choose another name.", word());
  if (!sees(Type::name)) unexpected(trc("Python expects", "a name"));
  return take();
}

void Parser::unexpected(std::string_view wanted) const {
  if (sees("=")) fail_at(here(), "One = gives a variable a value. To compare two things, write ==.");
  if (sees(Type::indent)) fail_at(here(), "This line is indented too far. Line it up with the line above.");
  // Translators: {wanted} is a symbol, or a phrase whose context is "Python expects".
  if (peek().type >= Type::newline) fail_at(here(), "The line ends too soon: Python expects {wanted} here.", wanted);

  fail_at(here(), "Python expects {wanted} here, not {found}.", wanted, quote(word()));
}

Node Parser::node(Form form, std::uint32_t begin, std::string_view text) const {
  return {form, begin, next_ == 0 ? begin : std::max(begin, tokens_[next_ - 1].end), std::string(text)};
}

void Parser::add(Node& parent, Node&& part) const {
  // A long sum is a tall tree too, and everything that walks the tree recurses.
  constexpr int most_height = 350;
  parent.height = std::max(parent.height, part.height + 1);
  if (parent.height > most_height)
    refuse_at(part.begin, "This is too long to read in one go. Split it over variables.");
  parent.end = std::max(parent.end, part.end);
  parent.parts.push_back(std::move(part));
}

Node Parser::file() {
  Node block{Form::block};
  while (!sees(Type::end)) statement(block);
  return block;
}

void Parser::statement(Node& block) {
  const std::uint32_t begin = here();
  const auto ends_in_colon = [&] {
    std::size_t last = next_;
    while (tokens_[last + 1].type < Type::newline) ++last;
    return tokens_[last].in(source_) == ":";
  };
  if (sees("if")) {
    add(block, branch());
  } else if (accept("while")) {
    Node loop = node(Form::while_loop, begin, "", expression());
    add(loop, loop_body("while"));
    add(loop, accept("else") ? body("else") : Node{});
    add(block, std::move(loop));
  } else if (accept("for")) {
    Node loop = node(Form::for_loop, begin, "", expressions(true));
    expect("in");
    add(loop, expressions());
    add(loop, loop_body("for"));
    add(loop, accept("else") ? body("else") : Node{});
    add(block, std::move(loop));
  } else if (sees("def @")) {
    add(block, definition());
  } else if (sees("try with class async") || (among(word(), "match case") && ends_in_colon())) {
    add(block, foreign_block());
  } else if (sees("elif else except finally")) {
    fail_at(
        begin,
        "This {keyword} belongs to nothing. Line it up under its {opening_keyword}, with only indented lines between.",
        word(), sees("elif else") ? "if" : "try");
  } else {
    simple_statements(block);
  }
}

void Parser::simple_statements(Node& block) {
  do {
    add(block, simple_statement());
  } while (accept(";") && !sees(Type::newline));
  if (!sees(Type::newline)) {
    const Node& last = block.parts.back();
    if (last.form == Form::evaluate && last[0].is(Form::name, "print")) {
      refuse_at(last.begin, "In Python 3, print needs brackets: print(\"hello\").");
    }
    unexpected(trc("Python expects", "an operator or the end of the line"));
  }
  ++next_;
}

Node Parser::simple_statement() {
  const std::uint32_t begin = here();
  if (accept("pass")) return node(Form::block, begin);
  if (sees("break continue")) {
    if (!in_loop_) fail_at(begin, "{keyword} works only inside a loop. Check this line's indent.", word());
    return node(take() == "break" ? Form::break_loop : Form::continue_loop, begin);
  }
  if (accept("return")) {
    if (!in_function_) fail_at(begin, "return works only inside a function. Indent it under a def.");
    return node(Form::give, begin, "", starts_expression() ? expressions() : node(Form::none, begin));
  }
  if (sees("global nonlocal")) {
    Node names = node(Form::declare, begin, take());
    do {
      const std::uint32_t at = here();
      add(names, node(Form::name, at, name()));
    } while (accept(","));
    return names;
  }
  if (accept("assert")) {
    Node made = node(Form::insist, begin, "", expression());
    add(made, accept(",") ? expression() : Node{});
    return made;
  }
  if (accept("del")) return node(Form::remove, begin, "", expressions(true));
  if (accept("raise")) {
    while (!sees(Type::newline) && !sees(";")) ++next_;
    return node(Form::unsupported, begin, translatable("Monty has no raise. Write assert, with what should be true."));
  }
  return sees("import from") ? import_statement() : assignment();
}

Node Parser::assignment() {
  const std::uint32_t begin = here();
  Node value = expressions();
  if (sees("+= -= *= /= //= %= **= &= |= ^= <<= >>= @=")) {
    check_target(value);
    if (value.form == Form::tuple || value.form == Form::list)
      fail_at(begin, "{operator} changes one thing at a time.", word());
    std::string_view sign = take();
    sign.remove_suffix(1);
    return node(Form::update, begin, sign, std::move(value), expressions());
  }
  if (accept(":")) {
    if (!starts_expression())
      fail_at(begin,
              "Only a line that starts with a word such as if, elif, else, for, while "
              "or def ends with a colon. Check the spelling.");
    expression();
    if (!sees("=")) return node(Form::block, begin);
  }
  if (!sees("=")) return node(Form::evaluate, begin, "", std::move(value));
  std::vector<Node> targets;
  while (accept("=")) {
    check_target(value);
    targets.push_back(std::exchange(value, expressions()));
  }
  Node made = node(Form::assign, begin, "", std::move(value));
  for (Node& target : targets) add(made, std::move(target));
  return made;
}

void Parser::check_target(const Node& target) const {
  switch (target.form) {
    case Form::tuple:
    case Form::list:
      for (const Node& part : target.parts) check_target(part);
      return;
    case Form::name:
    case Form::index:
    case Form::attribute:
    case Form::unsupported: return;
    default:
      fail_at(target.begin, "This cannot be given a value. Put a variable's name on the left, or compare with ==.");
  }
}

std::string Parser::dotted_name() {
  std::string path;
  while (sees(". ...")) path += take();
  if (!path.empty() && sees("import")) return path;
  path += name();
  while (accept(".")) path.append(".").append(name());
  return path;
}

Node Parser::import_statement() {
  Node all = node(Form::block, here());
  std::string module;
  if (accept("from")) module = dotted_name() + '.';
  expect("import");
  const bool bracketed = accept("(");
  do {
    if (bracketed && sees(")")) break;
    const std::uint32_t begin = here();
    std::string bound = !module.empty() && accept("*") ? "*" : dotted_name();
    std::string path = module + bound;
    if (accept("as")) {
      bound = name();
    } else if (module.empty()) {
      path = bound = bound.substr(0, bound.find('.'));
    }
    add(all, node(Form::import, begin, bound, node(Form::string, begin, path)));
  } while (accept(","));
  if (bracketed) expect(")");
  return all;
}

Node Parser::body(std::string_view owner) {
  if (owner == "else" && sees("if")) fail_at(here(), "Python writes \"else if\" as one word: elif.");
  if (owner == "else" && starts_expression()) fail_at(here(), "else takes no test. Write elif, or else: by itself.");
  expect(":");
  Node block = node(Form::block, here());
  if (!sees(Type::newline)) {
    simple_statements(block);
    return block;
  }
  ++next_;
  if (!sees(Type::indent)) {
    fail_at(here(),
            "The lines that belong to the {keyword} on line {line} must be indented. Start them with four more spaces.",
            owner, line_of(source_, block.begin));
  }
  for (++next_; !sees(Type::dedent);) statement(block);
  ++next_;
  return block;
}

Node Parser::loop_body(std::string_view owner) {
  const bool was = std::exchange(in_loop_, true);
  Node block = body(owner);
  in_loop_ = was;
  return block;
}

Node Parser::branch() {
  Node made = node(Form::branch, here());
  do {
    const std::string_view owner = take();
    add(made, expression());
    add(made, body(owner));
  } while (sees("elif"));
  if (accept("else")) add(made, body("else"));
  return made;
}

Node Parser::definition() {
  const std::uint32_t begin = here();
  const bool decorated = sees("@");
  while (accept("@")) {
    expression();
    if (sees(Type::newline)) ++next_;
  }
  if (sees("class async")) return foreign_block();
  expect("def");
  Node made = node(Form::function, begin, name());
  expect("(");
  add(made, parameters(")"));
  if (decorated)
    add(made.parts[0],
        node(Form::unsupported, begin, translatable("Monty has no decorators. Delete the line with @.")));
  if (accept("->")) expression();
  const bool was_loop = std::exchange(in_loop_, false);
  const bool was_function = std::exchange(in_function_, true);
  add(made, body("def"));
  in_loop_ = was_loop;
  in_function_ = was_function;
  return made;
}

Node Parser::parameters(std::string_view closer) {
  Node all = node(Form::block, here());
  bool plain = true;
  bool defaults = false;
  while (!sees(closer)) {
    const std::uint32_t begin = here();
    if (accept("* ** /")) {
      plain = false;
      add(all, node(Form::unsupported, begin,
                    translatable("Monty has no * or / among parameters. Name each one, or pass a list.")));
      if (accept(",") || sees(closer)) continue;
    }
    Node one = node(Form::parameter, begin, name());
    for (const Node& other : all.parts) {
      if (other.text == one.text) fail_at(begin, "Two parameters are called {name}. Rename one.", one.text);
    }
    if (closer == ")" && accept(":")) expression();
    add(one, accept("=") ? expression() : Node{});
    if (plain && defaults && !one[0])
      fail_at(begin, "Put {parameter} before the parameters that have defaults.", one.text);
    defaults = defaults || one[0];
    add(all, std::move(one));
    if (all.parts.size() > 255) refuse_at(begin, "This function has too many parameters. Pass a list.");
    if (!accept(",")) break;
  }
  expect(closer);
  return all;
}

/// Keeps the blocks, so that the top level can tell which variables they would have changed. A class is kept as
/// a function, whose inner functions are its methods.
Node Parser::foreign_block() {
  const std::string_view kind = word();
  Node made = node(Form::unsupported, here(),
                   kind == "try"     ? translatable("Monty has no try. Test with if before the step that might fail.")
                   : kind == "class" ? translatable("Monty has no classes. Keep the data in a list, a tuple or a dict.")
                   : kind == "with"  ? translatable("Monty has no with, and no files. Put the data in the program.")
                   : kind == "async" ? translatable("Monty has no async. Delete the word.")
                                     : translatable("Monty has no match. Write if and elif."));
  const bool was_loop = std::exchange(in_loop_, in_loop_ || kind == "async");
  const bool was_function = std::exchange(in_function_, in_function_ || kind == "async");
  do {
    const std::string_view owner = take();
    const std::uint32_t begin = here();
    const std::string_view first_word = word();
    // The heading is not parsed. It is taken to call something unknown with every name in it, and to bind those after
    // `as` or in a pattern.
    Node heading = node(Form::call, begin, "", Node{});
    bool binds = kind == "case";
    for (int open = 0; !sees(Type::newline) && (open > 0 || !sees(":")); ++next_) {
      open += sees("( [ {") ? 1 : sees(") ] }") ? -1 : 0;
      binds = binds || sees("as");
      if (!sees(Type::name) || kind == "class") continue;
      Node named{Form::name, here(), peek().end, std::string(word())};
      binds ? add(made, node(Form::assign, begin, "", Node{}, std::move(named))) : add(heading, std::move(named));
    }
    add(made, std::move(heading));
    Node block = body(owner);
    add(made, kind == "class" ? node(Form::function, begin, first_word, node(Form::block, begin), std::move(block))
                              : std::move(block));
  } while (kind == "try" && sees("except else finally"));
  in_loop_ = was_loop;
  in_function_ = was_function;
  return made;
}

}  // namespace monty::python
