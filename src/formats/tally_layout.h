// Finding a tally file's separator and its row of headings, and working out what each column holds.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "formats/csv.h"
#include "formats/tally_words.h"

namespace monty::tallies {

/// A place in a row, if the file has such a column.
using Column = std::optional<std::size_t>;

struct CountColumns {
  Column wins;
  Column games;
  Column losses;

  std::array<Column, 3> all() const { return {wins, games, losses}; }
};

enum class Shape { row_a_group, row_a_strategy, row_a_game };

struct Layout {
  char separator = ',';
  /// The number of the row of headings, or 0 for a paste that has none.
  std::size_t heading_row = 0;
  Row headings;
  Shape shape = Shape::row_a_group;
  Column name;

  /// With a row a group.
  CountColumns switched;
  CountColumns stayed;

  /// With a row a strategy or a game.
  Column choice;
  /// What "yes" means under a heading such as "Did you switch?".
  std::optional<Choice> choice_asked;
  /// With a row a strategy.
  CountColumns counts;
  /// With a row a game.
  Column result;
  bool yes_is_win = true;
  /// How many games went this way, in a table of frequencies.
  Column frequency;

  /// "row 3, column 'stay wins'".
  std::string place(std::size_t row_number, std::size_t column) const;
};

/// The headings that Monty writes, in the order of the window's table.
Row standard_headings();

enum class Headings { required, optional };

/// Throws `InputError` if no row near the top makes sense as headings.
Layout find_layout(std::string_view text, Headings headings);

/// The cell without its spaces, and empty where the row is short or there is no such column.
std::string_view cell_at(const Row& row, Column column);

}  // namespace monty::tallies
