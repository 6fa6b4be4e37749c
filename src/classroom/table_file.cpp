#include "classroom/table_file.h"

#include <algorithm>

#include "classroom/tallies/tally_reader.h"

namespace monty {
namespace {

/// `rows` are those of `file`, below its headings. A typed table under the usual rules needs neither column.
template <typename Rows>
Table with_origins(Table file, const TableKey& key, const Rows& rows) {
  const auto is_typed = [](const auto& row) { return row.sitting.empty(); };
  if (std::ranges::all_of(rows, is_typed) && key == table_key(*key.kind, {})) return file;
  file.front().insert(file.front().end(), {tallies::rules_heading, tallies::sitting_heading});
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const std::string sitting = is_typed(rows[row]) ? "" : tallies::sitting_mark + rows[row].sitting;
    file[row + 1].insert(file[row + 1].end(), {text_cell(key.rules), sitting});
  }
  return file;
}

}  // namespace

Table counted_file(const TallyTables::Tallies& table) {
  const std::vector<ClassRow>& rows = table.reading.rows;
  Table file = with_origins(class_table(table.sheet.kind(), rows), table.key, rows);
  if (!rows.empty()) file.emplace_back(cells_of(pooled(table.sheet.kind(), rows))).resize(file.front().size());
  return file;
}

Table typed_file(const TallyTables::Tallies& table) {
  Table file{table.sheet.kind().headings()};
  for (const SheetRow& typed : table.sheet.rows()) {
    Row& row = file.emplace_back(typed.cells.size());
    std::ranges::transform(typed.cells, row.begin(), [](const std::string& cell) { return text_cell(cell); });
  }
  return with_origins(std::move(file), table.key, table.sheet.rows());
}

}  // namespace monty
