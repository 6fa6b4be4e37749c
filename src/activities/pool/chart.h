// A class's results on one scale: a row for each group, and one for them all.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "draw/canvas.h"
#include "formats/class_table.h"

namespace monty {

struct ClassChart {
  /// One for each column of the table.
  struct Lane {
    std::string name;
    Colour colour;
    std::optional<Fraction> exact;  ///< Once it is revealed
  };

  std::vector<Lane> lanes;
  std::span<const ClassRow> groups;
  ClassRow total;
  bool marks_evens = false;  ///< With the line on which 50:50 would put them
};

void draw_class_chart(Canvas& canvas, Rect area, const ClassChart& chart);

struct Instruction {
  std::string_view picture;
  std::string_view words;
};

/// What the groups need on the board while they play.
void draw_instructions(Canvas& canvas, Rect area, const std::vector<Instruction>& steps);

}  // namespace monty
