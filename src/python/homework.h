// Marks the Monty Hall homework by solving it: `montyalways()` must win 2/3 of its games, and `montynever()` 1/3.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/fraction.h"

namespace monty::python {

struct FunctionMark {
  std::string name;
  bool ok = false;
  /// False where Monty could not work out what the function does. The reasons say why.
  bool judged = false;
  /// Its chance of returning True or 1, where that is how it reports a win.
  std::optional<Fraction> exact;
  /// Its chance of winning a game, however it reports that: by printing, in words or as a count.
  std::optional<Fraction> chance;
  /// Whole sentences, a line each, that begin with the function's name: what is wrong, the likely bug, and one game.
  std::vector<std::string> reasons;
  /// These never fail it.
  std::vector<std::string> warnings;
};

struct HomeworkMark {
  bool ok = false;
  std::array<FunctionMark, 2> functions;  ///< montyalways, then montynever
  /// Those of both functions, or those of the file where it cannot be read.
  std::vector<std::string> reasons;
  std::vector<std::string> warnings;
};

/// Takes any text: what cannot be read gets a failing mark, not an exception. A usual program takes a few
/// milliseconds, and none much more than a second.
HomeworkMark mark_homework(std::string_view source);

}  // namespace monty::python
