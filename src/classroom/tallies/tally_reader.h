// Adds up the rows of a tally file whose layout is known.
#pragma once

#include <vector>

#include "classroom/tallies/tally_search.h"

namespace monty::tallies {

/// The columns that the window adds to a table that it saves. The mark keeps a spreadsheet from taking a sitting for
/// a number.
inline constexpr const char* rules_heading = "monty rules";
inline constexpr const char* sitting_heading = "monty sitting";
inline constexpr char sitting_mark = '#';

/// With no column of names, the groups have none. Throws `InputError` with the row and column.
std::vector<ClassRow> read_groups(const TableText& table, Layout layout, const AfterGame& after_game = {});

}  // namespace monty::tallies
