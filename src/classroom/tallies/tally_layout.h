// One row of a tally file taken as its headings, and the shape of the table that follows from them.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "classroom/tallies/tally_headings.h"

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
  /// A row a game, with how it would have ended for each strategy, or whether each event happened.
  both_outcomes,
  /// Monty's account of a simulation, in which each row takes in those above it.
  report,
};

struct Layout {
  const TableKind* kind = nullptr;
  char separator = ',';
  /// The number of the row of headings, or of the last above the results if there is none.
  std::size_t heading_row = 0;
  Row headings;
  /// One for each heading.
  std::vector<Heading> meanings;
  Shape shape = Shape::row_a_group;
  Column name;
  /// Only games in which the host offered a switch are counted.
  Column offer;

  /// With a row a group, or both outcomes: one for each of the kind's columns.
  std::vector<CountColumns> tallies;

  /// With a row a strategy or a game.
  Column choice;
  /// What "yes" means under a heading such as "Did you switch?".
  std::optional<Event> choice_asked;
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

  /// A heading names one of the kind's own columns, or its strategies.
  bool names_kind = false;
  /// The headings are known, and the row under them has what they promise.
  bool is_borne_out = false;
  /// There are no headings, and the cells are taken in the order of the kind's own.
  bool is_bare = false;
  /// One of the first rows has as many counts as a group's would, whatever the headings are.
  bool has_counts = false;

  /// Why the table cannot be read so, if it cannot.
  std::string problem;

  /// "row 3, column 'stay wins'".
  std::string place(std::size_t row_number, std::size_t column) const;
  /// Notes a problem with a heading, unless there is one already.
  void object(std::size_t column, std::string_view cause);
  /// The columns with this meaning, and vague ones only if there are no others.
  std::vector<std::size_t> all(Meaning meaning, std::optional<Event> of_event = {}) const;
  Column first(Meaning meaning, std::optional<Event> of_event = {}) const;
  /// What each column is taken for.
  std::vector<Role> roles() const;
};

/// The objection to a column of numbers beside single games.
std::string may_be_a_count(const TableKind& kind);

/// Settles by the cells below what the headings alone leave open, changing `meanings`.
void weigh_cells(Layout& layout, const Sample& sample);
/// Gives the meanings their places in a shape.
void lay_out(Layout& layout);

}  // namespace monty::tallies
