// A picture in memory. Every format is turned into this once, on load.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace monty {

/// sRGB, with alpha not multiplied in.
struct Colour {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 0;

  bool operator==(const Colour&) const = default;
};

/// An opaque colour from 0xRRGGBB.
constexpr Colour rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8), static_cast<std::uint8_t>(hex),
          255};
}

/// `front` laid over an opaque colour.
constexpr Colour over(Colour front, Colour back) {
  if (front.a == 255) return front;
  const auto mix = [&](int top, int bottom) {
    return static_cast<std::uint8_t>((top * front.a + bottom * (255 - front.a) + 127) / 255);
  };
  return {mix(front.r, back.r), mix(front.g, back.g), mix(front.b, back.b), 255};
}

/// From a colour with its alpha multiplied in, as some libraries and files have it.
constexpr Colour with_alpha_divided_out(Colour colour) {
  if (colour.a == 0 || colour.a == 255) return colour;
  const auto plain = [&](int level) {
    return static_cast<std::uint8_t>(std::min(255, (255 * level + colour.a / 2) / colour.a));
  };
  return {plain(colour.r), plain(colour.g), plain(colour.b), colour.a};
}

/// A rectangle of whole pixels.
struct Box {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  bool operator==(const Box&) const = default;
};

/// Rows from the top, with no padding.
struct Image {
  int width = 0;
  int height = 0;
  std::vector<Colour> pixels;

  Image() = default;
  Image(int columns, int rows, Colour fill = {})
      : width(columns), height(rows), pixels(static_cast<std::size_t>(columns) * rows, fill) {}

  Colour& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * width + x]; }
  const Colour& at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }
  bool operator==(const Image&) const = default;
};

}  // namespace monty
