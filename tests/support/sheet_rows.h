// The rows of a class's table as they are typed, without their ids.
#pragma once

#include "formats/saved.h"
#include "formats/sheets/csv.h"

namespace monty::testing {

inline Table cells_in(const std::vector<SheetRow>& rows) {
  Table table;
  for (const SheetRow& row : rows) table.push_back(row.cells);
  return table;
}

}  // namespace monty::testing
