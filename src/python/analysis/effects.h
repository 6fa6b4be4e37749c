// Which globals a piece of code might change, judged from its text. It errs towards too many, never too few.
#pragma once

#include <vector>

#include "python/analysis/source_file.h"

namespace monty::python {

struct Effect {
  enum class Reach : std::uint8_t {
    variable,    ///< The global gets another value
    object,      ///< Its list, set or dict is changed in place
    contents,    ///< So is anything inside that
    everything,  ///< Any global might get another value. There is no `name`
  };

  std::string name;
  Reach reach = Reach::variable;
  std::uint32_t at = 0;
  bool is_drawn = false;  ///< What it becomes is left to chance
};

class Effects {
 public:
  /// The `players` play a trial: what they give is an outcome, and so is part of no global.
  Effects(const Node& file, const Functions& functions, Names players);

  /// Of the statement and of the functions that it can reach, leaving out those that are `closed`.
  std::vector<Effect> of(const Node& statement, const Names& closed) const;

 private:
  /// Where a variable's values come from, anywhere in the file. A function's name stands for what it returns.
  struct Sources {
    Names same;    ///< It may be the very object that these are
    Names inside;  ///< It may be any object within these
    Names all;     ///< It is made from these, and may hold their objects
  };
  class Finder;

  void gather(const Node& node, const Scope& scope);
  void bind(const Node& target, const Node& value, const Scope& scope, bool takes_an_item);
  void bind_arguments(const Node& call, const Scope& scope);
  void add_sources(Sources& sources, const Node& value, const Scope& scope) const;
  void add_names(Names& keys, const Node& node, const Scope& scope) const;
  Names made_from(Names keys) const;

  const Functions& functions_;
  const Names players_;
  std::map<std::string, Sources> sources_;
};

}  // namespace monty::python
