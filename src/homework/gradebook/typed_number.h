// The number in a student's answer, and whether it is the right one. docs/teachers/homework.md states the rule.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/fraction.h"

namespace monty {

struct TypedNumber {
  Fraction value;
  Fraction unit;    ///< What its last digit is worth. It is 0 for a fraction, which is exact
  int figures = 0;  ///< Its significant digits
  bool is_percentage = false;

  /// Whether it equals `exact`, or is `exact` rounded to two figures or more.
  bool stands_for(const Fraction& exact) const;
};

/// The ways to read one number, the likeliest first: `1,200` may have a decimal comma.
using NumberReadings = std::vector<TypedNumber>;

/// Every number among the words: `2/7`, `2 in 7`, `0,286`, `28.6 per cent`, `3½`.
std::vector<NumberReadings> numbers_in(std::string_view given);

/// Nothing where only a person can tell, as with "two sevenths" or "2/7 or 1/2".
std::optional<bool> is_right_number(std::string_view answer, std::string_view right);

}  // namespace monty
