// The doors' table comes in many shapes: a row a group or a row a game, under headings in several languages.
#include <fmt/core.h>

#include "formats/doors_table.h"
#include "formats/table_shapes.h"
#include "formats/tally_reader.h"
#include "formats/tally_search.h"
#include "formats/tally_totals.h"

namespace monty {
namespace tallies {
namespace {

Layout layout_of(const TableText& table) {
  return find_layout(table.text, table.is_pasted ? Headings::optional : Headings::required, table.columns);
}

bool has_layout(const TableKind& /*kind*/, const TableText& table) { return layout_of(table).problem.empty(); }

std::vector<ClassRow> read_any_shape(const TableKind& /*kind*/, const TableText& table) {
  const Layout layout = layout_of(table);
  if (!layout.problem.empty()) throw UnclearColumns(layout.problem);
  auto groups = read_groups(table.text, layout, table.after_game);
  for (std::size_t i = 0; i < groups.size() && !layout.name && !table.is_pasted; ++i)
    groups[i].name = layout.shape == Shape::row_a_group ? fmt::format("Group {}", i + 1) : "Class";
  return as_rows(groups);
}

std::string name_cell(const Group& group, const Sum& above) {
  std::string cell = text_cell(group.name);
  if (cell != group.name || !needs_mark(cell)) return cell;
  const bool safe = !cell.starts_with('\'') && label_of(cell) == Label::perhaps_total && !above.is_repeated_by(group);
  return safe ? cell : "'" + cell;
}

Table write_groups(const TableKind& kind, const std::vector<ClassRow>& rows) {
  Table table{kind.headings()};
  Sum above;
  for (const ClassRow& row : rows) {
    const Group group = as_group(row);
    table.emplace_back(cells_of(row)).front() = name_cell(group, above);
    above.add(group);
  }
  return table;
}

TallyPreview preview_layout(const TableText& table) {
  constexpr std::size_t rows_shown = 6;
  const Layout layout = layout_of(table);
  TallyPreview preview{layout.headings, {}, layout.roles()};
  for (CsvReader csv(table.text, layout.separator); preview.rows.size() < rows_shown && csv.next();) {
    if (csv.row_number() > layout.heading_row) preview.rows.emplace_back(csv.row()).resize(layout.headings.size());
  }
  return preview;
}

}  // namespace
}  // namespace tallies

const TableShapes doors_shapes{tallies::has_layout, tallies::read_any_shape, tallies::write_groups,
                               tallies::preview_layout};

}  // namespace monty
