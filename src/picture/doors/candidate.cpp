#include "picture/doors/candidate.h"

#include <cmath>

#include "picture/doors/tone.h"

namespace monty {
namespace {

/// Height over width.
constexpr double squattest_usual = 1.5;
constexpr double slimmest_usual = 2.8;

/// Visits pixels well inside the shape, with how far across and down its box each lies, from 0 to 1.
template <typename Visit>
void for_each_inner_pixel(const Candidate& door, Visit visit) {
  const Shape& shape = door.shape;
  const Box box = door.box;
  const int margin = (door.outline.noisy ? 2 : 1) + box.width / 40;
  for (int row = margin; row < box.height - margin; row += 1 + box.height / 120) {
    const Span above = shape.rows[row - margin];
    const Span below = shape.rows[row + margin];
    for (int x = std::max(above.first, below.first) + margin; x < std::min(above.last, below.last) - margin; ++x) {
      visit(x, box.y + row, (x - box.x + 0.5) / box.width, (row + 0.5) / box.height);
    }
  }
}

/// Fills in what is painted on the door. Returns the share of it that is edges.
double read_face(const Image& opaque, Candidate& door) {
  const int gap = 1 + door.box.width / 300;
  const int least_step = door.outline.noisy ? 28 : 16;
  std::vector<Colour> colours;
  int pixels = 0;
  int edges = 0;
  int left_edges = 0;
  int right_edges = 0;
  for_each_inner_pixel(door, [&](int x, int y, double across, double down) {
    if (pixels++ % 7 == 0) colours.push_back(opaque.at(x, y));
    if (difference(colour_near(opaque, x + gap, y), opaque.at(x, y)) < least_step) return;
    ++edges;
    if (down < 0.4 || down > 0.72) return;
    if (across < 0.3) ++left_edges;
    if (across > 0.7) ++right_edges;
  });
  door.body = colours.empty() ? door.outline.rim : median(colours);
  door.marked = edges >= 3;
  door.knobbed = std::abs(left_edges - right_edges) >= 2 + std::min(left_edges, right_edges) / 8;
  return pixels == 0 ? 0 : 1.0 * edges / pixels;
}

/// A thin line may be grey from blending. A broad grey band in a noisy picture is more likely some other object.
bool looks_like_ink(const Outline& outline) {
  const int ink = lightness(outline.ink);
  const bool stands_out = 4 * ink < 3 * lightness(outline.rim);
  return outline.dark && (ink <= 64 || (stands_out && (outline.thickness <= 3 || !outline.noisy)));
}

/// How much of its own outline the shape has taken in, from 0 to 1. A slightly smaller one will then do better.
double swallowed_line(const Image& opaque, const Candidate& door) {
  const int body = lightness(door.body);
  const int ink = lightness(door.outline.ink);
  double swallowed = 0;
  for (int depth = 0; depth <= 3; ++depth) {
    const auto is_line = [&](Colour colour) {
      // The outermost pixel may rightly be a blend.
      if (door.inked) return lightness(colour) <= ink + (body - ink) / (depth == 0 ? 24 : 3);
      return depth > 0 && (3 * lightness(colour) < 2 * body || difference(colour, door.body) > 120);
    };
    swallowed = std::max(swallowed, share_of_rim(opaque, door.shape, depth, is_line));
  }
  return swallowed;
}

double likeness_of(const Image& opaque, const Candidate& door) {
  const double proportion = proportion_of(door.box);
  double likeness = std::pow(std::min({1.0, proportion / squattest_usual, slimmest_usual / proportion}), 2);
  if (!door.outlined) likeness *= 0.5;
  if (!door.outline.dark || lightness(door.outline.ink) > 135) likeness *= 0.6;
  if (!door.marked) likeness *= 0.6;
  // Where the picture's edge stands in for the outline, the shape may be a gap or a shadow.
  if (door.box.y == 0) likeness *= 0.7;
  if (shared_area(grown(door.box, 1), {0, 0, opaque.width, opaque.height}) < area_of(grown(door.box, 1)))
    likeness *= 0.7;
  if (door.blank) likeness *= 0.5;
  return likeness / (1 + 2 * swallowed_line(opaque, door));
}

}  // namespace

bool stands_like_a_door(const Shape& shape) {
  const Box box = box_of(shape);
  if (box.width < 5 || box.height < 8) return false;
  const auto breadth_at = [&](double down) {
    return (shape.rows[static_cast<int>(down * box.height)].length() + 0.5) / box.width;
  };
  return breadth_at(0.25) > 0.7 && breadth_at(0.5) > 0.9 && breadth_at(0.85) > 0.9 && breadth_at(0.97) > 0.68;
}

std::optional<Candidate> examine(const Image& opaque, const Shape& rough, Colour ground) {
  const Box box = box_of(rough);
  if (share_of(box, opaque) < 1.0 / 600 || proportion_of(box) < 0.7 || proportion_of(box) > 5) return std::nullopt;
  const auto outline = outline_round(opaque, rough);
  if (!outline) return std::nullopt;
  Candidate door{.shape = traced(opaque, rough, *outline), .outline = *outline};
  if (!stands_like_a_door(door.shape)) return std::nullopt;
  door.box = box_of(door.shape);
  door.outlined = outline->thickness <= 3 + door.box.width / (difference(outline->ink, ground) <= 12 ? 12 : 4);
  door.inked = door.outlined && looks_like_ink(*outline);
  const double busyness = read_face(opaque, door);
  if (busyness > 0.12 + 10.0 / door.box.width) return std::nullopt;
  door.blank = !door.marked && difference(door.body, ground) <= 12;
  door.likeness = likeness_of(opaque, door);
  return door;
}

}  // namespace monty
