// How bits and digits become dots. The kernels count by this layout and `fill_dots` reads by it, and a seed keeps its
// results for good, so none of it may change: see docs/streams.md.
#pragma once

#include <cstdint>
#include <span>

#include "topics/pi/model/dots.h"

namespace monty::pi {

inline constexpr std::uint64_t dots_per_stream = 4'096;

/// A rough dot is the top 16 bits of x, then of y. Its x² + y² is within 2¹⁷ of the truth near the edge, which is at
/// 2³⁰, so only a dot in this band needs its low bits to tell its side.
inline constexpr std::uint32_t band_start = (1U << 30) - (1U << 17);
inline constexpr std::uint32_t band_width = 1U << 18;

/// The random dot of this number, whose stream gave these rough bits.
Dot random_dot(Seed seed, std::uint64_t index, std::uint32_t rough);

/// Consecutive Halton dots that differ only in the last digits of their numbers, whose shares come from tables.
struct HaltonStretch {
  std::span<const std::uint32_t> x;
  std::span<const std::uint32_t> y;
  std::uint32_t x_shift = 0;
  std::uint32_t y_shift = 0;

  /// From dot `first`, and no longer than `most`.
  static HaltonStretch from(std::uint64_t first, std::uint64_t most);

  std::size_t size() const { return x.size(); }
  Dot operator[](std::size_t i) const {
    return {static_cast<std::int32_t>((x[i] + x_shift) | 1), static_cast<std::int32_t>((y[i] + y_shift) | 1)};
  }
};

/// How many are inside, of whole streams of random dots.
std::uint64_t count_inside(Seed seed, std::uint64_t first_stream, std::uint64_t streams);
std::uint64_t count_inside(const HaltonStretch& stretch);

}  // namespace monty::pi
