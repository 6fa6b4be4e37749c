// Ways of asking what is in a picture.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "picture/image.h"

namespace monty::testing {

inline bool is_blue(Colour pixel) { return pixel.b > pixel.r + 12 && pixel.b > pixel.g; }
inline bool is_green(Colour pixel) { return pixel.g > pixel.r + 50 && pixel.g > pixel.b + 15; }
inline bool is_red(Colour pixel) { return pixel.r > pixel.g + 80 && pixel.r > pixel.b + 80 && pixel.g < pixel.b + 40; }
inline bool is_black(Colour pixel) { return pixel == rgb(0x000000); }

inline int difference(Colour a, Colour b) {
  return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)});
}

template <typename Test>
int count_in(const Image& image, Box box, Test test) {
  int count = 0;
  for (int y = box.y; y < box.y + box.height; ++y) {
    for (int x = box.x; x < box.x + box.width; ++x) count += test(image.at(x, y)) ? 1 : 0;
  }
  return count;
}

inline Box whole(const Image& image) { return {0, 0, image.width, image.height}; }

/// The smallest box round the pixels of `within` that pass.
template <typename Test>
Box bounds_of(const Image& image, Box within, Test test) {
  int left = image.width, top = image.height, right = -1, bottom = -1;
  for (int y = within.y; y < within.y + within.height; ++y) {
    for (int x = within.x; x < within.x + within.width; ++x) {
      if (!test(image.at(x, y))) continue;
      left = std::min(left, x);
      right = std::max(right, x);
      top = std::min(top, y);
      bottom = std::max(bottom, y);
    }
  }
  return {left, top, right - left + 1, bottom - top + 1};
}

/// The share of pixels that differ by more than `tolerance` in some channel.
inline double share_differing(const Image& a, const Image& b, int tolerance) {
  if (a.width != b.width || a.height != b.height) return 1;
  double differing = 0;
  for (std::size_t i = 0; i < a.pixels.size(); ++i)
    differing += difference(a.pixels[i], b.pixels[i]) > tolerance ? 1 : 0;
  return differing / static_cast<double>(a.pixels.size());
}

}  // namespace monty::testing
