// The one shape in which any class's table can be read: a row for each group, in the order of the table's columns.
#pragma once

#include <string_view>
#include <vector>

#include "formats/class_table.h"

namespace monty::tallies {

/// The names and the headings may be left out. Throws `InputError` with the row and column.
std::vector<ClassRow> read_plain_rows(const TableKind& kind, std::string_view text);

}  // namespace monty::tallies
