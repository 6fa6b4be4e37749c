// A formula in x, as a student would type it. docs/teachers/mathematics/area.md has the syntax.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "topics/area/model/functions.h"

namespace monty::area {

struct Formula {
  static constexpr std::size_t most_characters = 200;

  struct Term {
    enum class Kind { number, x, add, subtract, multiply, divide, raise, call };

    Kind kind = Kind::number;
    std::size_t first = 0;  ///< The places of its operands among the terms
    std::size_t second = 0;
    double number = 0;
    const Function* function = nullptr;
  };

  /// Not a number where it is undefined.
  double operator()(double x) const;
  Bounds operator()(Bounds x) const;
  bool has_x() const;

  std::vector<Term> terms;          ///< The last is the whole
  std::string text;                 ///< As typed, less any "y ="
  std::vector<std::string> doubts;  ///< How each kind of part that has two readings was read
};

/// Throws `InputError` that names the mistake and its place.
Formula parse_formula(std::string_view text);

}  // namespace monty::area
