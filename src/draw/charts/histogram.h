// How often each value came, beside its exact chance. Bars, chips, marbles and piles of samples are looks of this one
// model: each draws its own columns, and then calls `draw_overlays` with the scale that it drew them to.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/fraction.h"
#include "core/messages.h"
#include "core/tally.h"
#include "draw/canvas.h"
#include "draw/charts/axis.h"

namespace monty {

struct Histogram {
  struct Column {
    std::string label;  ///< With none, a column says nothing on hover
    std::string cell;   ///< Its name in a CSV file
    std::uint64_t count = 0;
    std::optional<double> chance;      ///< Once it is revealed
    std::optional<Fraction> fraction;  ///< The same, where it is known exactly
    Colour Theme::*colour = &Theme::accent;
  };

  /// A value, and all that lie beyond it.
  struct Tail {
    double from = 0;
    bool is_lower = false;
    Colour Theme::*colour = &Theme::accent;
    std::string name;    ///< On its flag: "Our class"
    std::string detail;  ///< Under the name, where there is one: "80 of 120"

    bool contains(double value) const { return is_lower ? value <= from : value >= from; }
  };

  int size() const { return static_cast<int>(columns.size()); }
  Tally tally(const Column& column) const { return {column.count, total}; }
  double share(const Column& column) const { return tally(column).rate().value_or(0); }
  /// The greatest share or chance of any column.
  double tallest() const;

  std::vector<Column> columns;
  std::uint64_t total = 0;
  /// Where the columns lie side by side along a line of numbers: its two ends. A curve and a tail need them.
  std::optional<Interval> ends;
  /// An approximation to the chances, such as the normal curve: values, each with the share of a column there.
  std::vector<Point> curve;
  std::optional<Tail> tail;

  // Only bars show these.
  std::optional<Column> rest;       ///< All that has no column. It may dwarf them, so it is told in words
  std::optional<double> bin_width;  ///< Where a column gathers all the outcomes in a range
  std::optional<Plural> bin_note;   ///< Where they are whole numbers with a name: "Each bar gathers {count} sums"
  std::optional<double> mean;
  std::optional<double> sd;
};

/// An empty column for each whole number from `low` to `high`.
Histogram whole_numbers(int low, int high);

/// Where a look has put a histogram's columns.
struct ColumnScale {
  Rect area;         ///< The columns stand on its floor, and nothing is drawn outside it
  double left = 0;   ///< Of the first column's place
  double pitch = 0;  ///< From one column to the next
  double width = 0;  ///< Of a column as it is drawn
  double rise = 0;   ///< The height of a share of 1

  /// The middle of column 2 is at 2.5.
  double x_of(double columns) const;
  double y_of(double share) const;
};

/// A number under a histogram.
struct Tick {
  double value = 0;
  double x = 0;
  std::string text;
  Rect place;  ///< Of the text
};

/// The round numbers of an x axis that spans `row`: at most about `most`, and so few that they stand apart. Those at
/// the ends may reach `overhang` past the row.
std::vector<Tick> x_ticks(const Canvas& canvas, Rect row, const Axis& axis, const TextStyle& style, int most,
                          double overhang = 8);

struct OverlayLook {
  Colour ink;              ///< Of the exact chances
  bool is_joined = false;  ///< They make one line, and not a level over each column
};

/// The exact chances or the curve, the tail with its flag, and a column's numbers on hover.
void draw_overlays(Canvas& canvas, const Histogram& histogram, const ColumnScale& scale, const OverlayLook& look);

}  // namespace monty
