// Recursive descent over laid-out tokens: statements in parse_statements.cpp, the rest in parse_expressions.cpp.
#pragma once

#include <utility>

#include "python/fault.h"
#include "python/syntax/syntax.h"

namespace monty::python {

class Parser {
 public:
  Parser(std::string_view source, std::vector<Token> tokens, int depth = 0)
      : source_(source), tokens_(std::move(tokens)), depth_(depth) {}

  Node file();

 private:
  using Type = Token::Type;

  // Tokens
  const Token& peek() const { return tokens_[next_]; }
  std::uint32_t here() const { return peek().begin; }
  std::string_view word() const { return peek().in(source_); }
  bool sees(Type type) const { return peek().type == type; }
  /// Whether the next token is one of these symbols or keywords.
  bool sees(std::string_view words) const {
    return (sees(Type::symbol) || sees(Type::keyword)) && among(word(), words);
  }
  bool sees_second(std::string_view text) const { return !sees(Type::end) && tokens_[next_ + 1].in(source_) == text; }
  std::string_view take() { return tokens_[next_++].in(source_); }
  bool accept(std::string_view words);
  void expect(std::string_view symbol);
  std::string_view name();
  [[noreturn]] void unexpected(std::string_view wanted) const;

  /// A node that reaches from `begin` to the last token taken.
  Node node(Form form, std::uint32_t begin, std::string_view text = {}) const;
  template <class... Parts>
  Node node(Form form, std::uint32_t begin, std::string_view text, Parts&&... parts) const {
    Node made = node(form, begin, text);
    (add(made, std::forward<Parts>(parts)), ...);
    return made;
  }
  void add(Node& parent, Node&& part) const;

  // Statements
  void statement(Node& block);
  void simple_statements(Node& block);
  Node simple_statement();
  Node assignment();
  Node import_statement();
  std::string dotted_name();
  Node body(std::string_view owner);
  Node loop_body(std::string_view owner);
  Node branch();
  Node definition();
  Node parameters(std::string_view closer);
  Node foreign_block();
  void check_target(const Node& target) const;

  // Expressions
  bool starts_expression() const;
  Node expressions(bool targets = false);
  Node expression();
  Node logical(bool is_or);
  Node comparison();
  Node binary(std::size_t level);
  Node unary();
  Node postfix();
  Node call(Node function);
  Node subscript();
  Node atom();
  Node brackets(Form form, std::string_view closer);
  Node comprehension(Node item, std::string_view makes);
  Node strings();
  void format_string(Node& joined, std::uint32_t begin, std::uint32_t end, bool raw, int level);
  std::uint32_t format_field(Node& joined, std::uint32_t begin, std::uint32_t end, bool raw, int level);

  /// Counts how deep the parser has gone, so that no source can overflow the stack.
  struct Deeper {
    explicit Deeper(Parser& parser);
    ~Deeper() { --depth; }
    int& depth;
  };

  std::string_view source_;
  std::vector<Token> tokens_;
  std::size_t next_ = 0;
  int depth_;
  bool in_loop_ = false;
  bool in_function_ = false;
};

}  // namespace monty::python
