// The parts of a worksheet that are filled in by hand. Each takes the same room on the sheet as on its key.
#pragma once

#include "lesson/lesson_steps.h"
#include "lesson/questions.h"
#include "paper/pages.h"

namespace monty::paper {

/// In the order of the stage, and side by side if they fit. The key ticks the right one.
void add_choices(Strips& strips, const Poll& poll, bool is_key, double width);

/// Its placeholders are filled already. Only the key shows what it expects.
void add_tally(Strips& strips, const TallyGrid& grid, bool is_key, double width);

/// The key has decimals where the question `has_percentages`, or fractions would be clumsy.
void add_tree(Strips& strips, const Tree& tree, bool is_key, bool has_percentages);

}  // namespace monty::paper
