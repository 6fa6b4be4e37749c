// Adds up the rows of a tally file whose layout is known.
#pragma once

#include <vector>

#include "classroom/tallies/tally_search.h"

namespace monty::tallies {

/// With no column of names, the groups have none. Throws `InputError` with the row and column.
std::vector<ClassRow> read_groups(const TableText& table, Layout layout, const AfterGame& after_game = {});

}  // namespace monty::tallies
