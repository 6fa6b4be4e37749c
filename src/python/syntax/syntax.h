// The syntax tree. The parser reads more of Python than Monty runs, since only what a trial reaches has to run.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "python/syntax/tokens.h"

namespace monty::python {

/// Beside each form are its `text`, and after a colon its `parts`. A part that was left out is `absent`.
enum class Form : std::uint8_t {
  absent,
  none,
  boolean,
  whole,
  real,
  string,         // The characters
  joined,         // An f-string: strings and fields
  field,          // "r", "s" or nothing: value, format
  name,           // The name
  tuple,          // : items
  list,           // : items
  set,            // : items
  dict,           // : pairs, as tuples
  unary,          // The operator: operand
  binary,         // The operator: left, right
  logical,        // "and" or "or": left, right
  comparison,     // : operand, relations
  relation,       // The operator: right operand
  conditional,    // : test, if true, if false
  call,           // : function, arguments
  keyword,        // The name: value
  attribute,      // The name: owner
  index,          // : owner, index or slice
  slice,          // : start, stop, step
  comprehension,  // "list", "set", "dict" or "generator": item, then each `for_clause` and test
  for_clause,     // : target, source
  function,       // The name, or "lambda": block of parameters, body
  parameter,      // The name: default
  block,          // : statements
  evaluate,       // : expression
  assign,         // : value, targets
  update,         // The operator: target, value
  remove,         // : targets
  branch,         // : test, block, test, block..., and perhaps a last block for `else`
  while_loop,     // : test, body, else
  for_loop,       // : target, source, body, else
  break_loop,
  continue_loop,
  give,         // `return`: value
  declare,      // "global" or "nonlocal": names
  insist,       // `assert`: test, message
  import,       // The name that it binds, or "*": a string such as "random.randint"
  unsupported,  // Why, and what to write instead, as a `translatable` message: whatever it holds
};

struct Node {
  Form form = Form::absent;
  std::uint32_t begin = 0;  ///< In bytes
  std::uint32_t end = 0;
  std::string text;
  std::vector<Node> parts;
  std::int64_t whole = 0;
  double real = 0;
  int height = 0;

  const Node& operator[](std::size_t part) const { return parts[part]; }
  explicit operator bool() const { return form != Form::absent; }
  bool is(Form other, std::string_view other_text) const { return form == other && text == other_text; }
};

/// Whether the node or any part of it, however deep, passes the test.
template <class Test>
bool holds_any(const Node& node, const Test& test) {
  return test(node) || std::ranges::any_of(node.parts, [&](const Node& part) { return holds_any(part, test); });
}

/// A block of the file's statements. Line ends are LF. Throws a `Fault` for what Python itself could not read.
Node parse(std::string_view source);

/// The tokens of part of the source with indents and dedents, and without comments or the line ends that mean nothing.
std::vector<Token> laid_out(std::string_view source, std::uint32_t begin, std::uint32_t end, bool in_brackets);

/// A number token's value.
Node number_literal(std::string_view source, Token token);
/// Digits as `float()` reads them, with no sign or underscores. False if they are not a number.
bool read_real(std::string_view digits, double& number);
/// The characters from `begin` to `end` with their backslashes read.
std::string unescaped(std::string_view source, std::uint32_t begin, std::uint32_t end);

/// Whether the word is in a list with spaces between.
bool among(std::string_view word, std::string_view words);

inline constexpr int most_nesting = 100;

}  // namespace monty::python
