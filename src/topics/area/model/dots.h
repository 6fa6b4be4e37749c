// Dots in a curve's box, and the side of the curve on which each falls.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/random.h"
#include "experiment/dot.h"
#include "topics/area/model/curve.h"

namespace monty::area {

inline constexpr std::uint64_t dots_per_stream = 4096;

/// The dots numbered `first` onward. The box is a dot's square, stretched.
void fill_dots(Seed seed, std::uint64_t first, std::span<Dot> dots);

/// A dot between the curve and the axis is above the axis or below it.
enum class Side { above, outside, below };

class Target {
 public:
  explicit Target(Curve curve);

  const Curve& curve() const { return curve_; }
  double x_of(Dot dot) const { return along(curve_.range(), (1 + dot.unit_x()) / 2); }
  double y_of(Dot dot) const { return along(curve_.heights(), (1 + dot.unit_y()) / 2); }

  /// By working out the curve's height at the dot.
  Side plain_side_of(Dot dot) const;
  /// The same, but most dots are clear of the curve's bounds in their column, and need no more than that.
  Side side_of(Dot dot) const {
    const Interval column = columns_[(static_cast<std::uint32_t>(dot.x) ^ 1U << 31) >> (32 - column_bits)];
    const double y = y_of(dot);
    return (y >= column.low) == (y <= column.high) ? plain_side_of(dot) : side_at(y, column.low);
  }

 private:
  static constexpr int column_bits = 10;

  /// With no branch, since each would be a toss of a coin for the processor.
  static Side side_at(double y, double height) {
    const int is_above = int{y > 0} & int{y < height};
    const int is_below = int{y < 0} & int{y > height};
    return static_cast<Side>(1 - is_above + is_below);
  }

  Curve curve_;
  std::vector<Interval> columns_;
};

}  // namespace monty::area
