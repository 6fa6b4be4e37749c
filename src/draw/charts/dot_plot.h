// A stacked dot plot: one dot for each thing, piled up at its value. A crowd stands several abreast, and a multitude
// becomes bars.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "draw/canvas.h"
#include "draw/charts/axis.h"

namespace monty {

/// What is plotted. It is sorted once, so that a frame costs little at any size.
struct DotValues {
  struct Item {
    double value = 0;
    std::size_t id = 0;
  };

  /// Of equal values, the earlier lies lower.
  explicit DotValues(std::vector<Item> all = {}, double its_step = 0);

  std::vector<Item> items;
  double step;  ///< The values are multiples of this, as shares of 20 games are of 0.05. With 0 they may be anything
};

struct DotStyle {
  Colour colour;
  std::function<std::string(std::size_t id)> mark_of;  ///< A letter or two, or a number, written where it fits
  std::vector<std::size_t> lit;                        ///< These stand out, and the others fade
  std::optional<std::size_t> ringed;
  std::function<double(std::size_t id)> fallen;  ///< From 0, at the top, to 1, at rest
};

/// Where the dots lie. The values must outlive it.
class DotPlot {
 public:
  /// The axis spans the room, so a stack at either end overhangs it by up to half of `widest`. The dots are as large as
  /// fit, up to `largest` across.
  DotPlot(const DotValues& values, const Axis& axis, Rect room, double widest, double largest);

  double diameter() const { return diameter_; }
  std::optional<Point> place_of(std::size_t id) const;
  /// The nearest dot, if one is within a finger's reach.
  std::optional<std::size_t> id_at(Point point) const;

  void draw(Canvas& canvas, const DotStyle& style) const;

 private:
  struct Stack {
    double x = 0;
    std::size_t first = 0;  ///< Among the items
    std::size_t count = 0;
  };

  /// With each value rounded to the nearest multiple of `pitch`.
  std::vector<Stack> stacks_at(double pitch, const Axis& axis) const;
  double fitting_diameter(const std::vector<Stack>& stacks, double widest) const;
  double height_of(const Stack& stack) const;
  Point place_in(const Stack& stack, std::size_t rank) const;

  const DotValues* values_;
  Rect room_;
  std::vector<Stack> stacks_;
  double diameter_ = 0;
  std::size_t abreast_ = 1;
};

}  // namespace monty
