// What the window keeps between starts: the teacher's preferences and the class's table.
#pragma once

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
  /// Of the hand-in line that last filled the row, if any: its sitting, and the name that it gave.
  std::string sitting;
  std::string author;

  const std::string& operator[](std::size_t column) const { return cells[column]; }
  bool is_empty() const;
  bool operator==(const SheetRow&) const = default;
};

/// A row under an id that no other has, in this window or any other.
SheetRow new_row(std::vector<std::string> cells);

struct SavedSheet {
  std::vector<SheetRow> rows;
  std::vector<std::vector<SheetRow>> earlier;  ///< Tables that were cleared or replaced, for Undo: the latest last

  bool operator==(const SavedSheet&) const = default;
};

/// The readers throw `InputError` for text that is damaged, or from a newer Monty.
std::string sheet_text(const SavedSheet& sheet);
SavedSheet parse_sheet(std::string_view text, const TableKind& kind);

std::string preferences_text(const Settings& preferences);
Settings parse_preferences(std::string_view text);

}  // namespace monty
