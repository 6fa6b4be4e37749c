// The first step in finding doors: every patch of the picture that lines enclose.
#pragma once

#include <vector>

#include "picture/doors/shape.h"

namespace monty {

/// The hulls of the larger enclosed patches, and of those that a rail or a plank has split. What counts as a line
/// depends on the drawing, so many levels of darkness are tried, and one door comes back several times, roughly.
std::vector<Shape> enclosed_shapes(const Image& opaque, Colour ground);

}  // namespace monty
