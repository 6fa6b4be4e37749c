// A dot that is thrown into a square.
#pragma once

#include <cstdint>

namespace monty {

/// Both coordinates are odd, so the square is symmetric about its centre. Its sides are 2³¹ from the centre.
struct Dot {
  std::int32_t x = 0;
  std::int32_t y = 0;

  /// From −1 to 1.
  double unit_x() const { return x * 0x1p-31; }
  double unit_y() const { return y * 0x1p-31; }
};

}  // namespace monty
