// One row of a tally file taken as its headings, and the shape of the table that follows from them.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "formats/tally_headings.h"

namespace monty::tallies {

struct CountColumns {
  Column wins;
  Column games;
  Column losses;

  std::array<Column, 3> all() const { return {wins, games, losses}; }
};

enum class Shape {
  row_a_group,
  row_a_strategy,
  row_a_game,
  /// A row a game, with how it would have ended for each strategy.
  both_outcomes,
  /// Monty's account of a simulation, in which each row takes in those above it.
  report,
};

struct Layout {
  char separator = ',';
  /// The number of the row of headings, or 0 for a paste that has none.
  std::size_t heading_row = 0;
  Row headings;
  /// One for each heading.
  std::vector<Heading> meanings;
  Shape shape = Shape::row_a_group;
  Column name;
  /// Only games in which the host offered a switch are counted.
  Column offer;

  /// With a row a group, or both outcomes.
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
  /// These stand in for `choice` or `result`.
  Column first_door;
  Column final_door;
  Column car_door;
  /// How many games went this way, in a table of frequencies.
  Column frequency;

  /// Why the table cannot be read so, if it cannot.
  std::string problem;

  /// "row 3, column 'stay wins'".
  std::string place(std::size_t row_number, std::size_t column) const;
  /// Notes a problem with a heading, unless there is one already.
  void object(std::size_t column, std::string_view cause);
  /// The columns with this meaning, and vague ones only if there are no others.
  std::vector<std::size_t> all(Meaning meaning, std::optional<Choice> of_choice = {}) const;
  Column first(Meaning meaning, std::optional<Choice> of_choice = {}) const;
  /// What each column is taken for.
  std::vector<Role> roles() const;
};

inline constexpr std::string_view may_be_a_count =
    "these numbers may say how many games each row stands for; head the column 'count' if they do, or else remove it";

/// Settles by the cells below what the headings alone leave open, changing `meanings`.
void weigh_cells(Layout& layout, const Sample& sample);
/// Gives the meanings their places in a shape.
void lay_out(Layout& layout);

}  // namespace monty::tallies
