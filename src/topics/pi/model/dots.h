// Dots in a square, and the share of them that falls inside its circle.
#pragma once

#include <cstdint>
#include <span>

#include "core/random.h"
#include "experiment/dot.h"

namespace monty::pi {

enum class Method { random, halton, leibniz };

/// The edge is outside.
inline bool is_inside(Dot dot) {
  const auto square = [](std::int64_t value) { return static_cast<std::uint64_t>(value * value); };
  return square(dot.x) + square(dot.y) < std::uint64_t{1} << 62;
}

/// The dots numbered `first` onward of a run of the random or Halton method: the very ones that are counted.
void fill_dots(Method method, Seed seed, std::uint64_t first, std::span<Dot> dots);

/// The same but several times quicker, for pictures of many dots: each is within 2⁻¹⁵ of its true place, and on its
/// true side of the circle.
void sketch_dots(Method method, Seed seed, std::uint64_t first, std::span<Dot> dots);

}  // namespace monty::pi
