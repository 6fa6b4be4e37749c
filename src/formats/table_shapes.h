// The shapes in which a file or a paste may hold a class's table.
#pragma once

#include <string_view>
#include <vector>

#include "formats/class_table.h"
#include "formats/csv.h"
#include "formats/tally_columns.h"

namespace monty {

struct TableText {
  std::string_view text;  ///< CSV, or cells with tabs between
  /// Columns that are not named here go by their headings.
  std::vector<NamedColumn> columns;
  /// A paste may come without headings, and its rows are given no names that they lack.
  bool is_pasted = false;
  AfterGame after_game;
};

/// For a teacher to say which column is which. Read the same text with `by_position(roles)` afterwards.
struct TallyPreview {
  Row headings;             ///< Empty texts if the table has none
  Table rows;               ///< The first few, each as wide as the headings
  std::vector<Role> roles;  ///< Monty's guess for each
};

struct TableShapes {
  /// Whether a workbook's sheet is meant as such a table. It may still have faults.
  bool (*fits)(const TableKind&, const TableText&);
  /// Throws `InputError`, with the row and column, on what is ambiguous or impossible.
  std::vector<ClassRow> (*read)(const TableKind&, const TableText&);
  /// A row a group, which `read` takes back whole.
  Table (*write)(const TableKind&, const std::vector<ClassRow>&);
  /// Only where `read` may throw `UnclearColumns`.
  TallyPreview (*preview)(const TableText&) = nullptr;
};

}  // namespace monty
