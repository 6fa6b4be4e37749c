// A workbook stores a date as a number of days, and only the cell's style says that it is one.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/sheets/zipped_xml.h"

namespace monty {

/// For each style that a cell can name, whether it shows a number as a date or a time.
std::vector<bool> read_date_styles(ZippedXml& zip, const std::string& path);

/// "2026-07-10", "07:10:00" or both. A workbook counts its days from 1900 or from 1904.
std::string date_text(std::string_view days, bool is_from_1904);

}  // namespace monty
