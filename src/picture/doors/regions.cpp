#include "picture/doors/regions.h"

#include <numeric>
#include <set>
#include <tuple>

#include "picture/doors/tone.h"

namespace monty {
namespace {

/// Pairs of regions are compared, so a busy picture keeps only its largest.
constexpr std::size_t most_regions = 250;

/// One number for each pixel, low on lines.
struct Plane {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> levels;

  const std::uint8_t* row(int y) const { return &levels[static_cast<std::size_t>(y) * width]; }
};

template <typename Measure>
Plane plane_of(const Image& image, Measure measure) {
  Plane plane{image.width, image.height, std::vector<std::uint8_t>(image.pixels.size())};
  std::ranges::transform(image.pixels, plane.levels.begin(), measure);
  return plane;
}

/// 255 less the pixel's largest difference from a neighbour. This shows a line too faint for any one level of darkness.
Plane smoothness_of(const Image& image) {
  Plane plane{image.width, image.height, std::vector<std::uint8_t>(image.pixels.size(), 255)};
  const auto compare = [&](std::size_t one, std::size_t other) {
    if (image.pixels[one] == image.pixels[other]) return;
    const std::uint8_t level = 255 - difference(image.pixels[one], image.pixels[other]);
    for (const auto pixel : {one, other}) plane.levels[pixel] = std::min(plane.levels[pixel], level);
  };
  for (std::size_t start = 0; start < image.pixels.size(); start += image.width) {
    for (int x = 0; x < image.width; ++x) {
      if (x > 0) compare(start + x, start + x - 1);
      if (start > 0) compare(start + x, start + x - image.width);
    }
  }
  return plane;
}

/// Sets that can be joined. The lowest member names each.
struct Sets {
  std::vector<int> parents;

  void add() { parents.push_back(static_cast<int>(parents.size())); }
  int root(int member) {
    while (parents[member] != member) member = parents[member] = parents[parents[member]];
    return member;
  }
  void join(int one, int other) {
    const auto [low, high] = std::minmax({root(one), root(other)});
    parents[high] = low;
  }
};

struct Run {
  int y = 0;
  Span span;
};

/// The runs of pixels above the level, row by row. Those that share an edge are joined in `sets`.
std::vector<Run> runs_above(const Plane& plane, int level, Sets& sets) {
  std::vector<Run> runs;
  int above = 0;
  for (int y = 0; y < plane.height; ++y) {
    const int row_start = static_cast<int>(runs.size());
    const std::uint8_t* row = plane.row(y);
    const std::uint8_t* end = row + plane.width;
    const auto clear = [level](int value) { return value > level; };
    for (const auto* start = std::find_if(row, end, clear); start != end;) {
      const auto* stop = std::find_if_not(start, end, clear);
      const Span span{static_cast<int>(start - row), static_cast<int>(stop - row) - 1};
      sets.add();
      while (above < row_start && runs[above].span.last < span.first) ++above;
      for (int other = above; other < row_start && runs[other].span.first <= span.last; ++other) {
        sets.join(other, static_cast<int>(runs.size()));
      }
      runs.push_back({y, span});
      start = std::find_if(stop, end, clear);
    }
    above = row_start;
  }
  return runs;
}

struct Region {
  explicit Region(Shape outline) : shape(std::move(outline)), box(box_of(shape)) {}
  Shape shape;
  Box box;
};

/// Largest first, without the ground, which reaches right across the picture.
std::vector<Region> regions_above(const Plane& plane, int level) {
  Sets sets;
  const std::vector<Run> runs = runs_above(plane, level, sets);
  std::vector<int> sizes(runs.size());
  for (int run = 0; run < std::ssize(runs); ++run) sizes[sets.root(run)] += runs[run].span.length();
  const int least_size = std::max(6, static_cast<int>(plane.levels.size() / 20'000));

  std::vector<Shape> shapes;
  std::vector<int> numbers(runs.size());
  for (int run = 0; run < std::ssize(runs); ++run) {
    const int root = sets.root(run);
    if (sizes[root] < least_size) continue;
    if (root == run) {
      numbers[root] = static_cast<int>(shapes.size());
      shapes.push_back({runs[run].y});
    }
    Shape& shape = shapes[numbers[root]];
    shape.rows.resize(runs[run].y - shape.top + 1);
    shape.rows.back().include(runs[run].span);
  }
  std::vector<Region> regions;
  for (Shape& shape : shapes) {
    const Box box = box_of(shape);
    if (box.width < plane.width) regions.emplace_back(hull(std::move(shape)));
  }
  std::ranges::stable_sort(regions, std::greater{}, [](const Region& region) { return area_of(region.box); });
  if (regions.size() > most_regions) regions.erase(regions.begin() + most_regions, regions.end());
  return regions;
}

/// A panel in a corner cuts that corner off the hull, so each region takes in those that lie within its box.
void absorb_panels(std::vector<Region>& regions) {
  for (auto outer = regions.begin(); outer != regions.end(); ++outer) {
    const Box box = outer->box;
    for (auto inner = outer + 1; inner != regions.end(); ++inner) {
      const bool at_foot = bottom_of(inner->box) >= bottom_of(box) - 1;
      const bool at_head = inner->box.y <= box.y + 1;
      const bool fills_its_box = inner->shape.rows.back().length() >= inner->box.width / 2;
      if ((at_foot || at_head) && fills_its_box && shared_area(box, inner->box) == area_of(inner->box)) {
        outer->shape = joined(outer->shape, inner->shape);
      }
    }
  }
}

/// Joins regions that have only a line between them and would make one tidy shape.
class Mender {
 public:
  Mender(const Plane& plane, int level) : plane_(plane), level_(level) {}

  std::vector<Region> joined_down(const std::vector<Region>& regions) const { return join_all(regions, false); }
  std::vector<Region> joined_across(const std::vector<Region>& regions) const { return join_all(regions, true); }

 private:
  bool only_a_line_between(Box first, Box second, bool across) const {
    if (across) std::tie(first, second) = std::pair(transposed(first), transposed(second));
    const int gap = second.y - bottom_of(first);
    const int breadth = std::min(first.width, second.width);
    if (gap < 0 || gap > 3 + breadth / (across ? 16 : 8)) return false;
    const int slack = 1 + breadth / 40;
    const int start_slack = across ? breadth / 3 : slack;  // The planks of an arch start at different heights
    if (std::abs(first.x - second.x) > start_slack || std::abs(right_of(first) - right_of(second)) > slack)
      return false;
    const auto is_line_at = [&](int along) {
      for (int step = bottom_of(first); step < second.y; ++step) {
        if ((across ? plane_.row(along)[step] : plane_.row(step)[along]) > level_) return false;
      }
      return true;
    };
    return is_line_at(right_of(first) - 1 - breadth / 4) || is_line_at(right_of(first) - 1 - breadth / 2);
  }

  std::vector<Region> join_all(const std::vector<Region>& regions, bool across) const {
    const int count = static_cast<int>(regions.size());
    Sets sets;
    for (int region = 0; region < count; ++region) sets.add();
    for (int one = 0; one < count; ++one) {
      for (int other = 0; other < count; ++other) {
        if (only_a_line_between(regions[one].box, regions[other].box, across)) sets.join(one, other);
      }
    }
    std::vector<Region> wholes;
    for (int root = 0; root < count; ++root) {
      if (sets.root(root) != root) continue;
      Shape whole = regions[root].shape;
      for (int part = root + 1; part < count; ++part) {
        if (sets.root(part) == root) whole = joined(whole, regions[part].shape);
      }
      wholes.emplace_back(std::move(whole));
    }
    return wholes;
  }

  const Plane& plane_;
  int level_;
};

/// Keeps one of each shape.
class Collection {
 public:
  void add(const std::vector<Region>& regions) {
    for (const auto& [shape, box] : regions) {
      const auto size = std::transform_reduce(shape.rows.begin(), shape.rows.end(), 0, std::plus{},
                                              [](Span row) { return row.length(); });
      if (seen_.emplace(box.x, box.y, box.width, box.height, size / (box.width + box.height)).second) {
        shapes.push_back(shape);
      }
    }
  }

  void add_within_dark_lines(const Plane& plane, int level) {
    std::vector<Region> regions = regions_above(plane, level);
    absorb_panels(regions);
    const Mender mender(plane, level);
    const auto columns = mender.joined_down(regions);
    const auto rows = mender.joined_across(regions);
    for (const auto& found : {regions, columns, rows, mender.joined_across(columns), mender.joined_down(rows)}) {
      add(found);
    }
  }

  std::vector<Shape> shapes;

 private:
  std::set<std::tuple<int, int, int, int, int>> seen_;
};

}  // namespace

std::vector<Shape> enclosed_shapes(const Image& opaque, Colour ground) {
  Collection collection;
  Plane plane = plane_of(opaque, [](Colour colour) { return luma(colour); });
  for (const int level : {10, 20, 32, 46, 62, 82, 106, 135, 170, 210}) collection.add_within_dark_lines(plane, level);
  plane = plane_of(opaque, [](Colour colour) { return peak(colour); });
  for (const int level : {30, 60, 100, 150, 210}) collection.add_within_dark_lines(plane, level);
  plane = smoothness_of(opaque);
  for (const int step : {10, 28}) collection.add(regions_above(plane, 255 - step));
  plane = plane_of(opaque, [ground](Colour colour) { return difference(colour, ground); });
  collection.add(regions_above(plane, 40));
  return std::move(collection.shapes);
}

}  // namespace monty
