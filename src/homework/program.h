// Marks the Monty Hall homework by solving it: `montyalways()` must win 2/3 of its games, and `montynever()` 1/3.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/fraction.h"

namespace monty::python {

/// A program's is the worst of its parts'.
enum class Grade : std::uint8_t {
  pass,
  unsure,  ///< Monty could not work out what it does, so it is to be checked by hand
  fail,
};

struct FunctionMark {
  std::string name;
  Grade grade = Grade::pass;
  /// Its chance of returning True or 1, where that is how it reports a win.
  std::optional<Fraction> exact;
  /// Its chance of winning a game, however it reports that: by printing, in words or as a count.
  std::optional<Fraction> chance;
  /// Whole sentences, a line each, that name the function: what is wrong, the likely bug, and one game.
  std::vector<std::string> reasons;
  /// These never fail it.
  std::vector<std::string> warnings;
};

struct HomeworkMark {
  Grade grade = Grade::pass;
  std::array<FunctionMark, 2> functions;  ///< montyalways, then montynever
  /// Those of both functions, and of the lines round them.
  std::vector<std::string> reasons;
  std::vector<std::string> warnings;
};

/// Takes any text: what cannot be read gets a mark too, not an exception. A usual program takes a few
/// milliseconds, and none much more than a second.
HomeworkMark mark_homework(std::string_view source);

}  // namespace monty::python
