// A class's results, read from the files and pastes that spreadsheets and forms produce.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "formats/class_table.h"

namespace monty {

/// Reads a row a group or a row a game. Throws `InputError`, with the row and column, on what is ambiguous or
/// impossible.
std::vector<Group> parse_tallies(std::string_view bytes);
/// The same for cells copied from a spreadsheet, which may come without headings: they are then in the order of the
/// window's table (name, switch wins, switch games, stay wins, stay games), with or without the name.
std::vector<Group> parse_pasted_tallies(std::string_view text);
/// Refuses a file past 50 MB at once, and names the file in its errors.
std::vector<Group> load_tallies(const std::filesystem::path& path);

/// A row a group, which `parse_tallies` reads back whole.
std::string tallies_csv(const std::vector<Group>& groups);

/// All groups added up, under the name "Total".
Group pooled(const std::vector<Group>& groups);

}  // namespace monty
