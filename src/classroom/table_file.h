// A class's table as the window saves it in CSV. Two further columns say what the rows were played under and which
// sitting each came from, so that a trip through a spreadsheet mixes no rules and counts no student twice.
#pragma once

#include "classroom/tally_tables.h"
#include "formats/sheets/csv.h"

namespace monty {

/// The rows that count, and their total.
Table counted_file(const TallyTables::Tallies& table);
/// As it was typed, so that a row with a mistake is in it too.
Table typed_file(const TallyTables::Tallies& table);

}  // namespace monty
