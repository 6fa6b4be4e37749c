// Why some sums are likelier: all the cases lie in a table, and then slide into a bar for each sum.
#pragma once

#include "topics/dice/view/table.h"

namespace monty::staged::dice {

/// Whether the table is small enough to draw. Where it is not, there are only the bars.
bool has_table(Rules rules);

/// The chance of each sum of so many dice, from the lowest up. No dice have the one sum 0.
std::vector<double> sum_chances(int dice, int sides);

/// Step 1 deals the cases, step 2 adds each up, and step 3 sorts them. A row is one face of the last die, and a column
/// one sum of the others.
void draw_cases(Canvas& canvas, Rect felt, Rules rules, const Step& step);

/// "6/36", or in per cent where the cases are too many to read.
std::string ways_text(Rules rules, double chance);
/// How many cases there are, unless that is more than a million million.
std::optional<std::uint64_t> case_count(Rules rules);

/// The first of the likeliest sums, or the middle one where all are alike.
inline int middle_sum(Rules rules) { return (rules.dice + rules.highest()) / 2; }

}  // namespace monty::staged::dice
