// The cells of an .xlsx workbook, which is a zip of XML files.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace monty {

/// What stands for a formula that no spreadsheet has yet worked out, as in a workbook that a script wrote.
inline constexpr std::string_view unsaved_formula = "#FORMULA?";

struct Sheet {
  std::string name;
  /// With the rows at the numbers that they have in the workbook. A formula gives its last value or `unsaved_formula`,
  /// and a date or a time is written as in ISO 8601.
  std::string csv;
};

/// "C3", for a row from 1 and a column from 0.
std::string cell_address(std::size_t row_number, std::size_t column);

bool is_zip(std::string_view bytes);

/// The sheets that are not hidden, in the order of their tabs. Throws `InputError` if the bytes are no workbook, or
/// unpack to more than 200 MB of XML or 50 MB of cells.
std::vector<Sheet> read_workbook(std::string_view bytes);

}  // namespace monty
