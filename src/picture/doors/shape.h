// Doors are convex, so a door's shape is one span of pixels in each row, whatever knobs and numerals bite into it.
#pragma once

#include <limits>
#include <vector>

#include "picture/image.h"

namespace monty {

/// Both ends belong to it. Empty at first.
struct Span {
  int first = std::numeric_limits<int>::max() / 2;
  int last = -1;

  int length() const { return last - first + 1; }
  void include(Span other);
};

struct Shape {
  int top = 0;
  std::vector<Span> rows;
};

Box box_of(const Shape& shape);

/// The least convex shape that holds this one.
Shape hull(Shape shape);
Shape joined(const Shape& one, const Shape& other);

/// With x and y exchanged, so that code for rows serves for columns.
Shape transposed(const Shape& shape);

inline int right_of(Box box) { return box.x + box.width; }
inline int bottom_of(Box box) { return box.y + box.height; }
inline double area_of(Box box) { return 1.0 * box.width * box.height; }
inline double proportion_of(Box box) { return 1.0 * box.height / box.width; }
inline double share_of(Box box, const Image& image) { return area_of(box) / static_cast<double>(image.pixels.size()); }
inline Box transposed(Box box) { return {box.y, box.x, box.height, box.width}; }
Box grown(Box box, int margin);
double shared_area(Box one, Box other);

}  // namespace monty
