#include "picture/resize.h"

// Debian 13 has a header for this one's successor too, but its libstb holds only this one.
#include <stb_image_resize.h>

#include <algorithm>
#include <new>

namespace monty {
namespace {

/// A good filter costs much for each pixel it reads, so plain averaging first gets to this many times the final size.
constexpr int filtered_ratio = 2;

Colour average(const Image& image, int left, int top, int right, int bottom) {
  std::uint64_t red = 0;
  std::uint64_t green = 0;
  std::uint64_t blue = 0;
  std::uint64_t alpha = 0;
  for (int y = top; y < bottom; ++y) {
    for (int x = left; x < right; ++x) {
      const Colour colour = image.at(x, y);
      red += colour.r * colour.a;
      green += colour.g * colour.a;
      blue += colour.b * colour.a;
      alpha += colour.a;
    }
  }
  if (alpha == 0) return {};
  const auto mean = [](std::uint64_t sum, std::uint64_t count) {
    return static_cast<std::uint8_t>((sum + count / 2) / count);
  };
  return {mean(red, alpha), mean(green, alpha), mean(blue, alpha), mean(alpha, (right - left) * (bottom - top))};
}

Image averaged(const Image& image, int width, int height) {
  const auto column = [&](std::int64_t x) { return static_cast<int>((x * image.width + width / 2) / width); };
  const auto row = [&](std::int64_t y) { return static_cast<int>((y * image.height + height / 2) / height); };
  Image result(width, height);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) result.at(x, y) = average(image, column(x), row(y), column(x + 1), row(y + 1));
  }
  return result;
}

Image filtered(const Image& image, int width, int height) {
  Image result(width, height);
  const std::uint8_t* from = &image.pixels.front().r;
  std::uint8_t* to = &result.pixels.front().r;
  const bool done =
      stbir_resize_uint8_generic(from, image.width, image.height, 0, to, width, height, 0, 4, 3, 0, STBIR_EDGE_CLAMP,
                                 STBIR_FILTER_DEFAULT, STBIR_COLORSPACE_LINEAR, nullptr) != 0;
  if (!done) throw std::bad_alloc();
  return result;
}

}  // namespace

Image resized(const Image& image, int width, int height) {
  if (width == image.width && height == image.height) return image;
  if (image.pixels.empty()) return {width, height};
  const auto midway = [](int from, int to) { return from >= 2 * filtered_ratio * to ? filtered_ratio * to : from; };
  const int columns = midway(image.width, width);
  const int rows = midway(image.height, height);
  if (columns == image.width && rows == image.height) return filtered(image, width, height);
  return filtered(averaged(image, columns, rows), width, height);
}

}  // namespace monty
