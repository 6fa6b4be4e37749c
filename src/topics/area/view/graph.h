// A curve on graph paper, with the two ends that are dragged along it.
#pragma once

#include <string>
#include <vector>

#include "draw/charts/chart.h"
#include "topics/area/model/model.h"

namespace monty::area {

/// The stretch of x that is shown round these ends, with room to drag them.
Interval window_for(Interval range);

class Graph {
 public:
  /// With no `curve` there is no box to fit the paper to, and it is fitted to most of the formula's values.
  Graph(const Settings& settings, const Curve* curve, Interval window);

  Interval window() const { return window_; }

  /// The grid, and the whole curve faintly.
  Plot draw_paper(Canvas& canvas, Rect area) const;
  /// Tints what lies between the curve and the axis.
  void draw_regions(Canvas& canvas, const Plot& plot) const;
  /// The axis, and `share` of the curve from its first end, with the turtle that is drawing it.
  void draw_curve(Canvas& canvas, const Plot& plot, double share) const;
  /// The moves of their handles are `from` and `to`, along the window.
  void draw_ends(Canvas& canvas, const Plot& plot, bool has_handles) const;

  const Question& question() const { return question_; }
  /// Of area above the axis, or below it, whichever way the ends run.
  Colour Theme::*colour(bool is_above) const {
    return is_above == (question_.sign() > 0) ? &Theme::inside : &Theme::switching;
  }

 private:
  Question question_;
  std::string from_text_, to_text_;
  Interval window_, heights_;
  std::vector<Point> whole_;    ///< Across the window, in the curve's own units
  std::vector<Point> between_;  ///< From the left end to the right
};

}  // namespace monty::area
