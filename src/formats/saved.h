// What the window keeps between starts: the teacher's preferences and the class's table.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/settings.h"
#include "formats/class_table.h"

namespace monty {

/// The name, then the wins and the games of each tally, as typed. Half-typed rows are kept too.
/// A row that was handed in has one cell more, which is never shown: the sitting that it came from.
using SheetRow = std::vector<std::string>;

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
