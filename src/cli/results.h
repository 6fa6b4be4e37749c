// What the commands find out, before it is set as a table, as CSV or as JSON.
#pragma once

#include <string>
#include <vector>

#include "experiment/report.h"
#include "formats/sheets/csv.h"
#include "homework/marks.h"

namespace monty::cli {

/// A number with every digit, a truth as 1 or 0 so that a spreadsheet can add them up, and text that stays text.
/// The items of a list have spaces between them.
std::string as_cell(const Value& value);
/// The headings are the keys of the first.
Table as_table(const std::vector<Record>& records);

}  // namespace monty::cli
