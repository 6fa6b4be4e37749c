// How a program was read.
#pragma once

#include <string_view>

#include "python/python.h"

namespace monty::python {

/// With plain line ends. It lasts as long as the program.
std::string_view source_of(const Experiment& experiment);

/// A number as the solver takes it where it is a chance: 0.01 is 1/100.
Fraction as_chance(double number);

}  // namespace monty::python
