// Telling a row of totals from a group, which the reader and the writer must do alike.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>

#include "classroom/tallies/tally_words.h"
#include "formats/class_table.h"
#include "formats/sheets/csv.h"

namespace monty::tallies {

/// The rows so far, added up.
struct Sum {
  std::vector<Tally> tallies;
  std::size_t rows = 0;

  explicit Sum(const TableKind& kind) : tallies(kind.columns.size()) {}

  void add(const ClassRow& row) {
    for (std::size_t i = 0; i < tallies.size(); ++i) tallies[i] += row.tallies[i];
    ++rows;
  }

  /// Whether a row whose name leaves it open is their total. One row repeated may well be chance.
  bool is_repeated_by(const ClassRow& row) const {
    const auto repeats = [](Tally tally, Tally sum) { return tally.games == 0 || tally == sum; };
    return rows > 1 && games_in(row) > 0 && std::ranges::equal(row.tallies, tallies, repeats);
  }
};

/// A name that would be misread as a total is marked as text with an apostrophe, just as a formula is.
inline bool needs_mark(std::string_view name) {
  return label_of(name.substr(std::min(name.find_first_not_of('\''), name.size()))) != Label::group;
}

/// A name without the apostrophe that marked it.
inline std::string_view name_in(std::string_view cell) {
  return cell.starts_with('\'') && needs_mark(cell) ? cell.substr(1) : cell_text(cell);
}

}  // namespace monty::tallies
