// How often each outcome came, with its exact chance laid over it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "draw/canvas.h"
#include "experiment/program/digest.h"
#include "formats/sheets/csv.h"

namespace monty::own {

struct Histogram {
  struct Bar {
    std::string label;
    std::optional<python::Datum> outcome;  ///< Nothing for a bin, or the rest
    std::uint64_t count = 0;
    std::optional<double> chance;
    std::string fraction;  ///< The same, for one outcome
  };

  std::vector<Bar> bars;
  std::optional<Bar> rest;  ///< All that is not listed. It may dwarf the bars, so it is told in words
  std::uint64_t counted = 0;
  /// Where the bars lie side by side along a line of numbers: its two ends.
  std::optional<Interval> ends;
  std::optional<double> bin_width;  ///< Where a bar gathers all the outcomes in a range
  std::string outcomes_name;        ///< Where they are whole numbers with a name: "sums"
  std::optional<double> mean;
  std::optional<double> sd;
};

/// A solution adds the chances, and bars for likely outcomes that have yet to come.
Histogram histogram_of(const Digest& digest, const python::Solution* solution);

/// A row for each bar that has a count.
Table histogram_data(Histogram histogram);

void draw_histogram(Canvas& canvas, Rect area, const Histogram& histogram);

}  // namespace monty::own
