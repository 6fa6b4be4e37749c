// Finds the top level's constants as it runs, and puts the user's values in their place.
#pragma once

#include <functional>

#include "python/analysis/names.h"
#include "python/runtime/bytecode.h"
#include "python/runtime/heap.h"

namespace monty::python {

class Parameters {
 public:
  Parameters(Program& program, const Options& options) : program_(program), wanted_(options.set) {}

  /// After a statement has run. `variable` gives a global by its name.
  void note(const Node& statement, int line, const std::function<Value&(const std::string&)>& variable, Heap& heap);
  /// Gives the user's value, if there is one, to a variable that has none, as when it comes from `input`.
  void supply(const std::string& name, Value& variable, Heap& heap);
  bool is_set(const std::string& name) const { return set_.contains(name); }
  /// A constant that a function has since given another value is no parameter.
  void drop_if_replaced(const std::string& name, Value variable);
  /// Fails if a value was given for what is no parameter.
  void check_all_set(const Names& globals) const;

 private:
  void record(Parameter parameter, Value& variable, Heap& heap);

  Program& program_;
  const std::map<std::string, std::string>& wanted_;
  Names set_;
  std::map<std::string, std::size_t> places_;  ///< In the program's parameters
};

}  // namespace monty::python
