// Looks outwards from the edge of a rough shape, to learn what surrounds it and exactly where that begins.
#pragma once

#include <functional>
#include <optional>

#include "picture/doors/shape.h"

namespace monty {

struct Outline {
  Colour ink;
  Colour rim;          ///< The colour just inside
  bool dark = false;   ///< Darker than the rim
  int thickness = 0;   ///< Large if the ink is really the ground
  bool noisy = false;  ///< The colours near it ripple, as they do in a JPEG
};

/// Nothing unless the shape meets a change of colour nearly all the way round.
std::optional<Outline> outline_round(const Image& opaque, const Shape& rough);

/// The shape moved out to the outline, over every blended pixel. However thin the line, its core is left.
Shape traced(const Image& opaque, const Shape& rough, const Outline& outline);

/// The share of the shape's edge that has a pixel of some kind `depth` pixels inside it.
double share_of_rim(const Image& opaque, const Shape& shape, int depth, const std::function<bool(Colour)>& is_kind);

/// Whether short strokes stick out from the left side and the foot but not the right, as on the frame of a chart.
bool has_ticks(const Image& opaque, Box inside);
/// Whether one such stroke hangs from the middle of the foot, as under a bar of a chart.
bool has_tick_below(const Image& opaque, Box inside);

}  // namespace monty
