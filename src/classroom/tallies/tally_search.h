// Finding a tally file's separator and its row of headings.
#pragma once

#include <string_view>
#include <vector>

#include "classroom/tallies/tally_layout.h"

namespace monty::tallies {

struct TableText {
  const TableKind& kind;
  std::string_view text;  ///< CSV, or cells with tabs between
  /// Columns that are not named here go by their headings.
  std::vector<NamedColumn> columns;
  /// A paste may come without headings, and its rows are given no names that they lack.
  bool is_pasted = false;
  /// There are hand-in lines in the text, whose rows are no part of the table.
  bool has_lines = false;
  /// A row that says that it was played under others is refused.
  std::string_view rules;
};

/// Whether the row holds a hand-in line, or may be the rest of one that was wrapped.
bool is_hand_in_row(const Row& row);

/// The best reading of the text's first rows. Where there is no sound one it has a `problem`, and its rows are split
/// as well as can be told. Throws `InputError` if a named column is not there, or the text is not CSV.
Layout find_layout(const TableText& table);

}  // namespace monty::tallies
