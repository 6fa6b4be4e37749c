// A class's results in any experiment: a row for each group, with a tally in each column.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/tally.h"

namespace monty {

class Settings;

struct TallyColumn {
  std::string key;    ///< In files and hand-in lines: "switch"
  std::string label;  ///< On screen: "Switch"

  bool operator==(const TallyColumn&) const = default;
};

/// What an experiment's table holds.
struct TableKind {
  std::string name;  ///< "doors". It is stored, so it never changes
  std::vector<TallyColumn> columns;
  /// The rules as a text that is the same just when their games may be pooled. Hand-in lines carry a hash of it.
  std::string (*rules_key)(const Settings& rules) = nullptr;

  /// One for each cell of a row: "group", then "switch wins", "switch games" and so on.
  std::vector<std::string> headings() const;
  std::size_t cell_count() const { return 1 + 2 * columns.size(); }
  bool operator==(const TableKind&) const = default;
};

struct ClassRow {
  std::string name;
  std::vector<Tally> tallies;  ///< One for each column

  bool operator==(const ClassRow&) const = default;
};

/// The name, then the wins and the games of each tally.
std::vector<std::string> cells_of(const ClassRow& row);

/// The most rows that are read into a table: far above any class, and few enough to draw.
inline constexpr std::size_t most_groups = 100'000;
std::string too_many_groups();

/// All rows added up, under the name "Total".
ClassRow pooled(const TableKind& kind, const std::vector<ClassRow>& rows);

/// The columns `switch` and `stay`.
const TableKind& doors_table();

/// A row of the doors' table, with its tallies by name.
struct Group {
  std::string name;
  Tally switched;
  Tally stayed;

  bool operator==(const Group&) const = default;
};

ClassRow as_row(const Group& group);
Group as_group(const ClassRow& row);
std::vector<ClassRow> as_rows(const std::vector<Group>& groups);
std::vector<Group> as_groups(const std::vector<ClassRow>& rows);

}  // namespace monty
