// What each column of a tally file means: by its heading, by the teacher's word, and by the cells below it.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "classroom/tallies/tally_columns.h"
#include "classroom/tallies/tally_words.h"
#include "formats/sheets/csv.h"

namespace monty::tallies {

/// A place in a row, if the file has such a column.
using Column = std::optional<std::size_t>;

/// The cell without its spaces, and empty where the row is short or there is no such column.
std::string_view cell_at(const Row& row, Column column);

struct Heading {
  Meaning meaning = Meaning::unknown;
  std::optional<Event> event;
  /// A vague heading such as "Choice" gives way to a plain one such as "Strategy".
  bool vague = false;
  /// The teacher said so, and nothing overrules that.
  bool named = false;
  /// What it means if it holds doors, as "Final choice" and "Car" may.
  Meaning as_door = Meaning::unknown;
  /// These games are those of every strategy or event.
  bool is_shared = false;

  bool is_used() const { return meaning != Meaning::unknown && meaning != Meaning::ignored; }
};

Heading understand(const TableKind& kind, std::string_view text);
Heading heading_for(Role role);
Role role_of(const Heading& heading);

/// The first rows under the headings, without totals and remarks.
class Sample {
 public:
  Sample(const Row& headings, std::span<const Row> below);

  const std::vector<const Row*>& rows() const { return rows_; }
  /// Whether the column has a cell that is filled in, and every such cell passes.
  bool all(Column column, const std::function<bool(std::string_view)>& passes) const;
  bool any(Column column, const std::function<bool(std::string_view)>& passes) const;
  /// Empty unless every cell that is filled in is a count.
  std::vector<std::uint64_t> counts(Column column) const;

 private:
  std::vector<const Row*> rows_;
};

/// Whether they only number the rows: 7, 8, 9, or from 0 or 1 up, perhaps starting again for each group.
bool are_row_numbers(std::span<const std::uint64_t> numbers);

}  // namespace monty::tallies
