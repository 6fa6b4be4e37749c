#include "python/source.h"

#include "python/bytecode.h"
#include "python/simplest.h"

namespace monty::python {

std::string_view source_of(const Experiment& experiment) { return experiment.program().source; }

Fraction as_chance(double number) { return simplest_near(number); }

}  // namespace monty::python
