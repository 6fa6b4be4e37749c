// What the window keeps between starts: the teacher's preferences and the class's table.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "core/settings.h"

namespace monty {

/// Name, switch wins, switch games, stay wins and stay games, as typed. Half-typed rows are kept too.
using SheetRow = std::array<std::string, 5>;

struct SavedSheet {
  std::vector<SheetRow> rows;
  std::vector<SheetRow> before;  ///< The rows that were last cleared or replaced, for Undo

  bool operator==(const SavedSheet&) const = default;
};

/// The readers throw `InputError` for text that is damaged, or from a newer Monty.
std::string sheet_text(const SavedSheet& sheet);
SavedSheet parse_sheet(std::string_view text);

std::string preferences_text(const Settings& preferences);
Settings parse_preferences(std::string_view text);

}  // namespace monty
