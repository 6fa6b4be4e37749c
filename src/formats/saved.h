// What the window keeps between starts: the teacher's preferences and the class's table.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/settings.h"
#include "formats/class_table.h"

namespace monty {

/// One group's row of a class's table.
struct SheetRow {
  /// Never shown, and the same for as long as the row lasts. A row that a hand-in line added has the line's sitting.
  std::string id;
  /// The name, then the wins and the games of each tally, as typed. Half-typed rows are kept too.
  std::vector<std::string> cells;
  std::string sitting;  ///< Of the hand-in line that last filled the row, if any
  /// The name that the row came with, in a line, a paste or a file. Any other in `cells` is the teacher's correction.
  std::optional<std::string> author;

  const std::string& operator[](std::size_t column) const { return cells[column]; }
  bool is_empty() const;
  bool operator==(const SheetRow&) const = default;
};

/// A row under an id that no other has, in this window or any other.
SheetRow new_row(std::vector<std::string> cells);

struct SavedSheet {
  std::vector<SheetRow> rows;
  std::vector<std::vector<SheetRow>> earlier;  ///< Tables that were cleared or replaced, for Undo: the latest last
  std::optional<std::uint64_t> games_each;     ///< What every group was asked to play

  bool operator==(const SavedSheet&) const = default;
};

struct SavedTable {
  std::string rules;  ///< As `TableKind::rules_key` gives them
  Settings settings;  ///< One way to set those rules
  SavedSheet sheet;

  bool operator==(const SavedTable&) const = default;
};

/// One experiment's tables. The readers throw `InputError` for text that is damaged, or from a newer Monty.
std::string tables_text(const std::vector<SavedTable>& tables);
std::vector<SavedTable> parse_tables(std::string_view text, const TableKind& kind);

std::string preferences_text(const Settings& preferences);
Settings parse_preferences(std::string_view text);

}  // namespace monty
