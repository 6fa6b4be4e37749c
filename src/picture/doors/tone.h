// How alike and how light colours are, for telling an outline from a door.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "picture/image.h"

namespace monty {

/// The largest difference in any one channel.
inline int difference(Colour one, Colour other) {
  return std::max({std::abs(one.r - other.r), std::abs(one.g - other.g), std::abs(one.b - other.b)});
}

/// JPEG keeps this sharp while it smears the hue.
inline int luma(Colour colour) { return (77 * colour.r + 150 * colour.g + 29 * colour.b + 128) >> 8; }

/// Unlike luma, this tells a deep blue from black.
inline int peak(Colour colour) { return std::max({colour.r, colour.g, colour.b}); }

inline int lightness(Colour colour) { return (3 * luma(colour) + peak(colour)) / 4; }

/// The value with this share of the others below it, or 0 if there are none.
inline int quantile(std::vector<int> values, double share) {
  if (values.empty()) return 0;
  const auto place = values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size() - 1));
  std::ranges::nth_element(values, place);
  return *place;
}

inline Colour median(const std::vector<Colour>& colours) {
  Colour middle = rgb(0);
  std::vector<int> levels(colours.size());
  for (const auto channel : {&Colour::r, &Colour::g, &Colour::b}) {
    std::ranges::transform(colours, levels.begin(), channel);
    middle.*channel = quantile(levels, 0.5);
  }
  return middle;
}

/// The pixel, or the nearest one if that is off the picture.
inline Colour colour_near(const Image& image, int x, int y) {
  return image.at(std::clamp(x, 0, image.width - 1), std::clamp(y, 0, image.height - 1));
}

}  // namespace monty
