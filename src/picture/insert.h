// The insertion rule: how a prize goes into a door.
#pragma once

#include <cstdint>
#include <vector>

#include "picture/picture.h"

namespace monty {

/// What a prize stands against: opaque, and not blue.
inline constexpr Colour prize_backdrop = rgb(0xfdeec8);

/// The inside of one door in a picture of doors.
struct Doorway {
  Box box;
  /// For each pixel of the box, row by row, whether it is the door's. Empty when all are.
  std::vector<std::uint8_t> shape;

  /// Whether this pixel, counted from the box's corner, is the door's.
  bool holds(int x, int y) const {
    if (x < 0 || y < 0 || x >= box.width || y >= box.height) return false;
    return shape.empty() || shape[static_cast<std::size_t>(y) * box.width + x] != 0;
  }
  bool operator==(const Doorway&) const = default;
};

/// The largest box with the proportions of `width` by `height` that lies wholly in the doorway's shape.
Box place_prize(const Doorway& doorway, int width, int height);

/// Fills the doorway with the backdrop and the whole prize, as large as fits. No pixel outside the doorway changes.
void insert_prize(Image& doors, const Doorway& doorway, const Picture& prize);

}  // namespace monty
