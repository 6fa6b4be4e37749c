#include "stage/props/felt.h"

#include <algorithm>

#include "draw/widgets.h"
#include "stage/set.h"

namespace monty {
namespace {

/// Only the corners are rounded boxes. Plain ones on whole pixels cost a software renderer far less.
void fill_large(Canvas& canvas, Rect area, Colour colour, double radius) {
  area = canvas.snapped(area);
  const double corner = canvas.snapped({std::max(radius, 0.0)}).x;
  for (const Point at : {Point{0, 0}, {0, 1}, {1, 0}, {1, 1}})
    canvas.disc(area.inset(corner).at(at.x, at.y), corner, colour);
  canvas.fill(area.inset(corner, 0), colour);
  canvas.fill(area.inset(0, corner), colour);
}

}  // namespace

Rect draw_felt(Canvas& canvas, Rect area) {
  const Scenery* scenery = canvas.theme().scenery;
  const double rim = is_compact(canvas) ? 5 : 10;
  const double radius = std::min(34.0, area.height / 5);
  if (scenery == nullptr) {
    canvas.box(area, radius, 1.2, canvas.theme().line);
    return area.inset(2 * rim, rim);
  }
  const Colour felt = scenery == &evening ? rgb(0x15503f) : rgb(0x1c6e52);
  fill_large(canvas, area, mixed(scenery->plank, rgb(0x000000), 0.2), radius);
  area.cut_bottom(rim / 2);
  fill_large(canvas, area, scenery->floor, radius);
  area = area.inset(rim);
  fill_large(canvas, area, mixed(felt, rgb(0x000000), 0.3), radius - rim / 2);
  area.cut_top(rim / 2);
  fill_large(canvas, area, felt, radius - rim / 2);
  return area.inset(rim, rim / 2);
}

Colour felt_ink(const Theme& theme) { return theme.scenery == nullptr ? theme.ink : ivory; }

}  // namespace monty
