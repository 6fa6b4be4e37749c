// A class's results as dot plots on one scale: a lane for each column of the table, and in it a dot for each group.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/messages.h"
#include "draw/charts/dot_plot.h"
#include "formats/class_table.h"

namespace monty {

/// One column of the table. A dot's id is its group's row.
struct ClassLane {
  ClassLane(std::string its_name, Colour Theme::*its_colour, std::span<const ClassRow> groups, std::size_t column);

  std::string name;
  Colour Theme::*colour;
  DotValues shares;  ///< Of the groups that have games in it
  Tally total;
  std::uint64_t usual_games = 0;  ///< What nearly all those played, or 0 if they differ
  std::vector<bool> is_falling;   ///< By row, for results that have just come
};

struct ClassChart {
  std::span<const ClassLane> lanes;  ///< One or two
  std::span<const ClassRow> groups;
  Noun noun;
  std::vector<std::optional<Fraction>> exact;  ///< For each lane, once revealed
  bool marks_evens = false;                    ///< With the line on which 50:50 would put them
  std::optional<std::size_t> lit;              ///< Besides the group under the pointer
  bool is_lit_named = true;                    ///< Elsewhere on the stage, so it needs no tooltip
  std::optional<std::size_t> newest;
  double fallen = 1;
};

struct DrawnLane {
  Rect area;
  DotPlot plot;
};

std::vector<DrawnLane> draw_lanes(Canvas& canvas, Rect area, const ClassChart& chart);

/// What a group's dots have on them: "12" for Pair 12, "AB" for Ana and Bo, "Re" for Red.
std::string group_mark(const std::string& name);
/// "Switching: 14 of 20".
std::string tally_in_lane(const ClassLane& lane, Tally tally);

}  // namespace monty
