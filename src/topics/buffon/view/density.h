// Too many needles to draw: each is a speck at its middle, lit if it crosses a line, so that the lines come to glow.
#pragma once

#include <vector>

#include "topics/buffon/view/needle_view.h"

namespace monty::buffon {

class Density {
 public:
  /// More than this add nothing that the eye could see.
  static constexpr std::uint64_t most_needles = 2'000'000;

  Density(Seed seed, std::uint64_t length) : seed_(seed), length_(length), replay_(seed, length) {}

  /// Draws the first `count` needles, or as many as it can by adding `most_new` to those of last time.
  /// Says whether that was all.
  bool draw(Canvas& canvas, const Floor& floor, std::uint64_t count, std::uint64_t most_new);

 private:
  struct Cell {
    std::uint32_t all = 0;
    std::uint32_t lit = 0;
  };

  void stamp(const Floor& floor, std::uint64_t count);
  void colour_in(const Theme& theme);

  Seed seed_;
  std::uint64_t length_;
  Replay replay_;
  std::uint64_t stamped_ = 0;
  std::vector<Cell> cells_;  ///< One to a unit of the stage, with a margin of one
  const Theme* coloured_for_ = nullptr;
  Image image_;
};

}  // namespace monty::buffon
