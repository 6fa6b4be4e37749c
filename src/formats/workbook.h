// The cells of an .xlsx workbook, which is a zip of XML files.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace monty {

struct Sheet {
  std::string name;
  /// With the rows at the numbers that they have in the workbook. A formula gives its last value, and a date its serial
  /// number.
  std::string csv;
};

bool is_zip(std::string_view bytes);

/// The sheets that are not hidden, in the order of their tabs. Throws `InputError` if the bytes are no workbook, or
/// unpack to more than 200 MB of XML or 50 MB of cells.
std::vector<Sheet> read_workbook(std::string_view bytes);

}  // namespace monty
