// What a piece of source does with names, and what the names that Monty provides stand for.
#pragma once

#include <map>
#include <set>
#include <string>

#include "python/syntax/syntax.h"

namespace monty::python {

using Names = std::set<std::string>;

struct Usage {
  /// Each with where it is first read. Includes what inner functions read from outside themselves.
  std::map<std::string, std::uint32_t> reads;
  Names assigns;
  std::map<std::string, std::uint32_t> first_assigned;  ///< Where, for those of plain assignments and loops
  Names changes;                                        ///< Those whose lists, sets or dicts may be changed in place
  Names passes;  ///< Those given to a function that is not built in, which might change them
  Names shared;  ///< Those that inner functions use
  Names globals, nonlocals;
  std::map<std::string, std::string> imports;  ///< A name and its path, such as "random.randint"
  Names unknown_modules;                       ///< From which everything is imported
  bool gives_value = false;
};

/// Of a statement or an expression, not counting what the bodies of inner functions do to their own variables.
Usage usage_of(const Node& node);
/// Of a function's body, with its parameters among what it assigns.
Usage usage_within(const Node& function);
/// Whether a name that a function uses is its own variable.
bool is_local(const Usage& within, const std::string& name);

/// Whether Python 3 or 2 has this name, whether or not Monty does.
bool is_in_python(std::string_view name);
/// Whether this is a method that changes a list, a set or a dict in place.
bool changes_its_owner(std::string_view method);
/// The name at the start of `rows[0].cells` or `pen.screen.title("Doors")`, or nothing.
std::string root_of(const Node& node);
/// Of `wins += 1`, `wins = wins + 1` and their like with a minus: the counter's name. Otherwise nothing.
std::string counter_in(const Node& statement);

/// A literal, or a tuple of those.
bool is_constant(const Node& node);
/// The value of math.pi and its like.
bool constant_at(std::string_view path, double& value);

/// The known name that this one is most likely a slip for, or nothing.
std::string nearest_name(std::string_view name, const Names& known);
/// Why a name, a path such as "time.sleep", or a method such as ".push" cannot be used, and what to write instead.
std::string unknown_name(const std::string& name, const Names& known, const Names& unknown_modules);
std::string unknown_path(const std::string& path);
std::string unknown_method(const std::string& name);

}  // namespace monty::python
