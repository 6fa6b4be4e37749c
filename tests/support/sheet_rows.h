// The rows of a class's table as they are typed, without their ids.
#pragma once

#include "formats/saved.h"
#include "formats/sheets/csv.h"
#include "topics/doors/table.h"

namespace monty::testing {

inline Table cells_in(const std::vector<SheetRow>& rows) {
  Table table;
  for (const SheetRow& row : rows) table.push_back(row.cells);
  return table;
}

/// A file with one table, under the doors' default rules.
inline std::string sheet_text(const SavedSheet& sheet) {
  return tables_text({{doors_table().rules_key({}), {}, sheet}});
}

/// The first table of a file.
inline SavedSheet parse_sheet(std::string_view text, const TableKind& kind) {
  const std::vector<SavedTable> tables = parse_tables(text, kind);
  return tables.empty() ? SavedSheet{} : tables.front().sheet;
}

}  // namespace monty::testing
