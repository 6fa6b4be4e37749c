// From floats to fractions. A student who writes 0.1 or 1 / 3 means a tenth or a third, not the float nearest to it.
#pragma once

#include <vector>

#include "python/chance.h"
#include "python/python.h"

namespace monty::python {

Fraction power_of_two(int exponent);

/// The simplest fraction within 10⁻¹² of a finite number.
Fraction simplest_near(double number);

/// A number as it counts towards a mean. A float is the simplest fraction within its own rounding.
Fraction fraction_of(const Datum& number);

/// True, 1 and 1.0 are one outcome, and the plainest form that has come stands for it.
bool plainer(const Datum& a, const Datum& b);

/// The chance of each option of a weighted choice.
std::vector<Fraction> chances_of(const Odds& odds);

}  // namespace monty::python
