// Telling a row of totals from a group, which the reader and the writer must do alike.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>

#include "formats/csv.h"
#include "formats/doors_table.h"
#include "formats/tally_words.h"

namespace monty::tallies {

/// The rows so far, added up.
struct Sum {
  Group group;
  std::size_t rows = 0;

  void add(const Group& row) {
    group.switched += row.switched;
    group.stayed += row.stayed;
    ++rows;
  }

  /// Whether a row whose name leaves it open is their total. One row repeated may well be chance.
  bool is_repeated_by(const Group& row) const {
    const auto repeats = [](Tally tally, Tally sum) { return tally.games == 0 || tally == sum; };
    return rows > 1 && row.switched.games + row.stayed.games > 0 && repeats(row.switched, group.switched) &&
           repeats(row.stayed, group.stayed);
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
