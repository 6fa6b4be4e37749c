// The solver puts off a `random()`. It is known only to lie in a range, which each comparison or rounding narrows.
// Adding a number to it, or scaling it, gives another view of that same range.
#pragma once

#include "python/library/builtins.h"

namespace monty::python {

/// From `low` to `high`, which are different finite numbers in either order.
Value put_off_uniform(Context& context, Value low, Value high);
/// Some number that agrees with all that is known of it.
double example_of_uniform(Value draw);

/// +, −, × or ÷, where one side is such a draw. Unbound if the result is not one too.
Value calculate_with_uniform(Heap& heap, Sign sign, Value a, Value b);

/// Whether comparing these is a draw, and the answer to `a < b`.
bool comparison_draws(Heap& heap, Value a, Value b);
bool less_by_chance(Context& context, Value a, Value b);

std::int64_t floor_by_chance(Context& context, Value draw);
/// `draw // divisor` or `draw % divisor`.
Value divide_by_chance(Context& context, Sign sign, Value draw, Value divisor);

}  // namespace monty::python
