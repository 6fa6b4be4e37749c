// The course exercise's test of one point, exact for the numbers as they were typed.
#pragma once

#include "core/fraction.h"

namespace monty::pi {

struct ExactPoint {
  Fraction x;
  Fraction y;
};

/// The edge is outside. Throws `InputError` for a negative radius.
bool is_point_in_circle(const ExactPoint& point, const ExactPoint& centre, const Fraction& radius);

}  // namespace monty::pi
