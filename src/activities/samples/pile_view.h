// The cabinet in which samples pile up: a rail that they drop from, a shelf that they land on, and the tray above it
// that holds one sample's trials.
#pragma once

#include <span>
#include <string>

#include "activities/samples/pile.h"
#include "draw/canvas.h"
#include "draw/charts/axis.h"

namespace monty::sampling {

class Cabinet {
 public:
  /// Draws the cabinet and its axis, and chooses a size of ball at which `total` samples, shaped like the pile or like
  /// the ghost, just fit. With `crowding` below 1 the balls are larger, up to the size for a few dozen at 0.
  Cabinet(Canvas& canvas, Rect area, Axis axis, const Pile& pile, const Pile& ghost, std::size_t total,
          double crowding);

  /// Between the rail and the shelf.
  Rect room() const { return room_; }
  double x_of(double value) const;

  /// `fallen` goes from 0, at the rail, to 1, at rest after a bounce.
  void draw_ball(Pile::Place place, Colour colour, double fallen = 1) const;
  /// The funnel on the rail, with the next ball in it as far as that has `grown`.
  void draw_funnel(double x, Colour colour, double grown) const;
  void draw_ghost() const;
  /// For the histogram of the balls that have dropped.
  void draw_overlays(const Histogram& histogram) const;
  /// A line at the mean with its name, and arrows to one standard deviation on either side.
  void draw_spread(const Distribution& distribution, std::string_view mean, std::size_t samples) const;

 private:
  /// Columns that are far apart are drawn narrower than they are.
  double drawn_width(const Pile& pile) const;
  double y_of(const Pile& pile, double balls) const;
  void draw_axis(Rect ticks) const;

  Canvas& canvas_;
  Axis axis_;
  const Pile& pile_;
  const Pile& ghost_;
  double total_;
  Rect room_;
  double ball_area_ = 1;
  double least_radius_;
};

/// A ball with a glint, where it is large enough to have one.
void draw_marble(Canvas& canvas, Point centre, double radius, Colour colour);

struct Tray {
  static constexpr std::uint64_t most_tokens = 120;
  static constexpr std::uint64_t most_numbers = 20;

  std::string name;    ///< "Sample 12"
  std::string result;  ///< "13 of 20"
  std::span<const Statistic> trials;
  std::uint64_t size = 0;  ///< Of the sample, which may have more trials than those
  bool has_numbers = false;
  Colour colour;
  double dealt = 1;  ///< The share of the trials that have come
};

void draw_tray(Canvas& canvas, Rect area, const Tray& tray);

}  // namespace monty::sampling
