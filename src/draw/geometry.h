// Points and rectangles in the stage's own units, and the few ways in which layouts cut them up.
#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

namespace monty {

inline constexpr double full_turn = 2 * std::numbers::pi;

struct Point {
  double x = 0;
  double y = 0;

  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  Point operator*(double factor) const { return {x * factor, y * factor}; }
  double length() const { return std::sqrt(x * x + y * y); }
};

/// Clockwise on the screen from three o'clock.
inline Point direction(double angle) { return {std::cos(angle), std::sin(angle)}; }

struct Rect {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;

  static Rect around(Point centre, double width, double height) {
    return {centre.x - width / 2, centre.y - height / 2, width, height};
  }

  double right() const { return x + width; }
  double bottom() const { return y + height; }
  Point centre() const { return {x + width / 2, y + height / 2}; }
  /// The point at these shares of the width and the height.
  Point at(double across, double down) const { return {x + width * across, y + height * down}; }
  bool contains(Point point) const { return point.x >= x && point.x < right() && point.y >= y && point.y < bottom(); }

  Rect inset(double across, double down) const {
    return around(centre(), std::max(width - 2 * across, 0.0), std::max(height - 2 * down, 0.0));
  }
  Rect inset(double margin) const { return inset(margin, margin); }
  Rect moved(Point by) const { return {x + by.x, y + by.y, width, height}; }
  /// The largest rectangle with this ratio of width to height that fits, centred.
  Rect fitted(double aspect) const {
    const double fitting = std::min(width, height * aspect);
    return around(centre(), fitting, fitting / aspect);
  }
  /// No larger than this, centred.
  Rect limited(double most_width, double most_height) const {
    return around(centre(), std::min(width, most_width), std::min(height, most_height));
  }

  Rect column(int index, int count, double gap = 0) const {
    const double each = (width - gap * (count - 1)) / count;
    return {x + index * (each + gap), y, each, height};
  }
  Rect row(int index, int count, double gap = 0) const {
    const double each = (height - gap * (count - 1)) / count;
    return {x, y + index * (each + gap), width, each};
  }

  /// Each `cut` removes a strip and a gap from one side, and returns the strip.
  Rect cut_top(double size, double gap = 0) {
    const Rect strip{x, y, width, std::min(size, height)};
    y += shrink(height, size + gap);
    return strip;
  }
  Rect cut_left(double size, double gap = 0) {
    const Rect strip{x, y, std::min(size, width), height};
    x += shrink(width, size + gap);
    return strip;
  }
  Rect cut_bottom(double size, double gap = 0) {
    const Rect strip{x, std::max(bottom() - size, y), width, std::min(size, height)};
    shrink(height, size + gap);
    return strip;
  }
  Rect cut_right(double size, double gap = 0) {
    const Rect strip{std::max(right() - size, x), y, std::min(size, width), height};
    shrink(width, size + gap);
    return strip;
  }

 private:
  static double shrink(double& length, double wanted) {
    const double taken = std::min(length, wanted);
    length -= taken;
    return taken;
  }
};

/// Equal cells in rows.
struct Grid {
  Rect area;
  int columns = 1;
  int rows = 1;

  /// The grid in which `count` cells of this ratio of width to height come out largest, centred in `room`. Full
  /// rows look tidier, and are worth cells `tidiness` times smaller.
  static Grid packing(int count, double aspect, Rect room, double tidiness = 1.12);

  Rect cell(int index) const { return area.row(index / columns, rows).column(index % columns, columns); }
};

inline Point between(Point from, Point to, double share) { return from + (to - from) * share; }

inline Rect between(Rect from, Rect to, double share) {
  return Rect::around(between(from.centre(), to.centre(), share), std::lerp(from.width, to.width, share),
                      std::lerp(from.height, to.height, share));
}

/// Rises from 0 to 1 and falls back, `times` over, as `time` goes from `start` to `end`.
inline double bounced(double time, double start, double end, int times = 1) {
  if (time <= start || time >= end) return 0;
  return std::abs(std::sin((time - start) / (end - start) * times * std::numbers::pi));
}

/// Goes from 0 to 1 as `time` goes from `start` to `end`.
inline double part_of(double time, double start, double end) {
  return std::clamp((time - start) / (end - start), 0.0, 1.0);
}

/// The same, gently.
inline double eased(double time, double start, double end) {
  const double share = part_of(time, start, end);
  return share * share * (3 - 2 * share);
}

}  // namespace monty
