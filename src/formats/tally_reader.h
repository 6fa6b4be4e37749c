// Adds up the rows of a tally file whose layout is known.
#pragma once

#include <string_view>
#include <vector>

#include "formats/doors_table.h"
#include "formats/tally_layout.h"

namespace monty::tallies {

/// With no column of names, the groups have none. Throws `InputError` with the row and column.
std::vector<Group> read_groups(std::string_view text, Layout layout, const AfterGame& after_game = {});

}  // namespace monty::tallies
