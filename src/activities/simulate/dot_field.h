// The dots of a run in their box: large and of two shapes, then small, then a density that any target can draw.
#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <span>

#include "draw/canvas.h"
#include "experiment/dot.h"

namespace monty {

class DotField {
 public:
  /// More dots than this add nothing that the eye could see.
  static constexpr std::uint64_t most_dots = 4'000'000;
  /// Up to this many, the dots outside are crosses.
  static constexpr std::uint64_t most_large = 400;

  /// While dots are large, the first group are discs, the second crosses and the third rings.
  static constexpr std::size_t groups = 3;
  struct Source {
    /// A sketch need only be good enough for a density.
    std::function<void(std::uint64_t first, std::span<Dot> dots, bool is_sketch)> fill;
    std::function<std::size_t(Dot)> group;
    std::array<Colour Theme::*, groups> colours{&Theme::inside, &Theme::outside, &Theme::switching};
  };

  explicit DotField(Source source) : source_(std::move(source)) {}

  /// Draws the first `count` dots. Drawing more of them than last time costs only the new ones.
  void draw(Canvas& canvas, Rect square, std::uint64_t count);

  /// The dot under the pointer, when dots are few enough to be told apart.
  std::optional<Dot> dot_near(Rect square, Point pointer) const;

 private:
  using Weights = std::array<std::uint32_t, groups>;

  void draw_each(Canvas& canvas, Rect square, std::uint64_t count);
  void draw_density(Canvas& canvas, Rect square, std::uint64_t count);
  void start_grid(int width, int height, double radius);
  void stamp(std::uint64_t count);
  void colour_in(const Theme& theme);

  Source source_;
  std::vector<Dot> dots_;

  double radius_ = 0;
  int reach_ = 0;
  std::vector<std::uint32_t> brush_;
  std::vector<Weights> grid_;
  std::uint64_t stamped_ = 0;
  const Theme* coloured_for_ = nullptr;
  Image image_;
};

/// How many of a run's dots the window draws. It follows the count by so many a frame, so that no frame is slow
/// however far that has leapt.
class DotsDrawn {
 public:
  DotsDrawn(std::uint64_t done, std::uint64_t most_a_frame) : count_(limited(done)), most_a_frame_(most_a_frame) {}

  void follow(std::uint64_t done) { count_ = std::min(limited(done), count_ + most_a_frame_); }
  bool is_behind(std::uint64_t done) const { return count_ < limited(done); }
  /// A figure does not wait.
  std::uint64_t count(std::uint64_t done, bool is_figure) const { return is_figure ? limited(done) : count_; }

 private:
  static std::uint64_t limited(std::uint64_t done) { return std::min(done, DotField::most_dots); }

  std::uint64_t count_;
  std::uint64_t most_a_frame_;
};

/// Where a point of the unit circle's plane falls in the square, whose y runs downward.
inline Point place_in(Rect square, double x, double y) { return square.at((1 + x) / 2, (1 - y) / 2); }

/// Heading at this angle, and `share` of the way through its walk.
void draw_turtle(Canvas& canvas, Point place, double angle, double size, double share);

}  // namespace monty
