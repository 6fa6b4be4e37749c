// Writing tables as CSV, so that what a user typed stays text when a spreadsheet opens it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace monty {

using Row = std::vector<std::string>;
/// The first row holds the headings.
using Table = std::vector<Row>;

/// A user's text as a cell: with `'` before it if a spreadsheet would take it for a formula.
std::string text_cell(std::string_view text);

/// One line, ending in a newline, with cells in quotes only where they need them.
std::string csv_line(const Row& row);
std::string csv_text(const Table& table);

}  // namespace monty
