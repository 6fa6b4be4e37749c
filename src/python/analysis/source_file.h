// A file as Python runs it from the top, and which of its functions lead to which.
#pragma once

#include "python/analysis/names.h"

namespace monty::python {

/// With LF for every line end and no byte-order mark. Throws a `Fault` if it is too long or is not UTF-8.
std::string normalised(std::string_view source);

/// The file's statements. Those under `if __name__ == "__main__"` take that line's place, and a function that is
/// defined once, inside another statement such as `try`, comes out to stand before it. Throws a `Fault`.
Node parse_file(std::string_view source);

/// The last top-level function of this name, or null.
const Node* definition_of(const Node& file, std::string_view name);
bool needs_no_arguments(const Node& function);

/// All that the top level gives a name to and that has code: functions, classes, lambdas and tables of them.
class Functions {
 public:
  struct Definition {
    const Node* node;  ///< A function, or the value that holds one
    Usage usage;

    const Node& body() const { return node->form == Form::function ? (*node)[1] : *node; }
  };

  /// The file must outlive this.
  explicit Functions(const Node& file);

  const Usage& file_usage() const { return file_usage_; }
  const Definition* find(const std::string& name) const;
  /// These, the globals that their code reads, those that their code reads, and so on. What is `closed` is not read.
  Names reached(Names names, const Names& closed = {}) const;
  /// The same, from what a statement or an expression reads.
  Names reached_by(const Node& node, const Names& closed = {}) const;
  /// Such as "random.randint", if the name is imported anywhere in the file. Otherwise empty.
  std::string import_of(const std::string& name) const;
  /// Whether it comes from a module that draws.
  bool is_random(const std::string& name) const;

 private:
  void add(const Node& statement);

  Usage file_usage_;
  std::map<std::string, Definition> definitions_;
  std::map<std::string, std::string> imports_;
};

/// Tells a function's own variables from the globals, and from those of other functions.
struct Scope {
  std::string function;
  const Usage* usage = nullptr;  ///< Null at the top level

  /// A global's name, or "function.name".
  std::string key(const std::string& name) const {
    return usage != nullptr && is_local(*usage, name) ? function + '.' + name : name;
  }
};

}  // namespace monty::python
