#include "picture/doors/shape.h"

#include <algorithm>
#include <cstdint>

namespace monty {
namespace {

/// Stretches a string along one side of the rows and moves each row's end out to it. `outwards` is 1 or −1.
void tighten_side(std::vector<Span>& rows, const std::vector<int>& filled, int Span::*end, int outwards) {
  const auto reach = [&](int row) -> std::int64_t { return outwards * rows[row].*end; };
  std::vector<int> corners;
  for (const int row : filled) {
    while (corners.size() >= 2) {
      const int start = corners[corners.size() - 2];
      const int middle = corners.back();
      if ((reach(middle) - reach(start)) * (row - start) > (reach(row) - reach(start)) * (middle - start)) break;
      corners.pop_back();
    }
    corners.push_back(row);
  }
  for (std::size_t corner = 1; corner < corners.size(); ++corner) {
    const int from = corners[corner - 1];
    const int to = corners[corner];
    const auto least = std::min(reach(from), reach(to));
    for (int row = from + 1; row < to; ++row) {
      const auto rise = (reach(from) - least) * (to - row) + (reach(to) - least) * (row - from);
      rows[row].*end = outwards * static_cast<int>(least + rise / (to - from));
    }
  }
}

}  // namespace

void Span::include(Span other) {
  first = std::min(first, other.first);
  last = std::max(last, other.last);
}

Box box_of(const Shape& shape) {
  Span across;
  for (const Span row : shape.rows) across.include(row);
  return {across.first, shape.top, across.length(), static_cast<int>(shape.rows.size())};
}

Shape hull(Shape shape) {
  std::vector<int> filled;
  for (int row = 0; row < std::ssize(shape.rows); ++row) {
    if (shape.rows[row].length() > 0) filled.push_back(row);
  }
  if (filled.empty()) return {};
  tighten_side(shape.rows, filled, &Span::first, -1);
  tighten_side(shape.rows, filled, &Span::last, 1);
  return {shape.top + filled.front(), {shape.rows.begin() + filled.front(), shape.rows.begin() + filled.back() + 1}};
}

Shape joined(const Shape& one, const Shape& other) {
  Shape both{std::min(one.top, other.top)};
  both.rows.resize(std::max(one.top + one.rows.size(), other.top + other.rows.size()) - both.top);
  for (const Shape* part : {&one, &other}) {
    int row = part->top - both.top;
    for (const Span span : part->rows) both.rows[row++].include(span);
  }
  return hull(both);
}

Shape transposed(const Shape& shape) {
  const Box box = box_of(shape);
  Shape turned{box.x, std::vector<Span>(std::max(0, box.width))};
  for (int y = box.y; y < bottom_of(box); ++y) {
    const Span row = shape.rows[y - box.y];
    const bool at_end = y == box.y || y == bottom_of(box) - 1;
    // A pixel with others above and below it ends no column.
    const Span above = at_end ? Span{} : shape.rows[y - box.y - 1];
    const Span below = at_end ? Span{} : shape.rows[y - box.y + 1];
    const Span covered{std::max(above.first, below.first), std::min(above.last, below.last)};
    for (int x = row.first; x <= row.last; ++x) {
      turned.rows[x - box.x].include({y, y});
      if (x >= covered.first) x = std::max(x, covered.last);
    }
  }
  return hull(turned);
}

Box grown(Box box, int margin) {
  return {box.x - margin, box.y - margin, box.width + 2 * margin, box.height + 2 * margin};
}

double shared_area(Box one, Box other) {
  const int width = std::min(right_of(one), right_of(other)) - std::max(one.x, other.x);
  const int height = std::min(bottom_of(one), bottom_of(other)) - std::max(one.y, other.y);
  return 1.0 * std::max(0, width) * std::max(0, height);
}

}  // namespace monty
