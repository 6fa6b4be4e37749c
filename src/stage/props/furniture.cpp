#include "stage/props/furniture.h"

#include <algorithm>

#include "stage/props/host_figure.h"
#include "stage/set.h"
#include "stage/stage.h"

namespace monty::staged {
namespace {

/// Returns where the case stands.
Rect draw_room(Canvas& canvas, Rect area, double aspect) {
  if (is_compact(canvas) || !has_scenery(canvas) || area.height < 150)
    return area.limited(area.height * std::max(aspect, is_compact(canvas) ? 3.0 : 0.0), area.height);
  const Set set = draw_alcove(canvas, area, area.height * 0.085);
  Rect body = area.inset(14, 0);
  body.cut_top(8);
  body.cut_bottom(set.floor.height * 0.8);
  body = body.limited(body.height * aspect, body.height);
  const double spare = area.width - body.width;
  const bool has_host = spare > 170;
  if (has_host) body.x += std::min(spare / 2 - 24, 70.0);
  const double ground = set.floor.at(0, 0.55).y;
  fill_flat(canvas, {body.right(), body.y + 8, 7, set.floor.y - body.y - 8}, faded(dark_wood, 0.2));
  for (const double side : {0.12, 0.88}) {
    const Point foot{body.at(side, 0).x, ground};
    draw_shadow(canvas, foot, 96);
    canvas.fill({foot.x - 28, body.bottom() - 6, 56, ground - body.bottom() + 7}, dark_wood, 5);
  }
  if (has_host) {
    const double height = std::min(area.height * 0.7, (body.x - area.x) * 1.45);
    draw_host(canvas, {.feet = {body.x - height * 0.42, ground}, .height = height, .to = Gesture::welcome});
  }
  return body;
}

}  // namespace

double untidiness(std::uint64_t number) {
  number = (number + 1) * 0x9e3779b97f4a7c15;
  number = (number ^ (number >> 29)) * 0xbf58476d1ce4e5b9;
  return static_cast<double>(number >> 44) / (1 << 19) - 1;
}

Rect draw_case(Canvas& canvas, Rect area, double aspect, Colour lining) {
  const Rect body = draw_room(canvas, area, aspect);
  const double rim = is_compact(canvas) ? 6 : 12;
  const Rect inside = body.inset(rim);
  if (!has_scenery(canvas)) {
    canvas.box(body, rim, 1.5, canvas.theme().muted);
    return inside;
  }
  const Colour wood = canvas.theme().scenery == &evening ? rgb(0x7d4b29) : rgb(0x96592f);
  for (const auto& [edge, colour] : {std::pair{0.0, dark_wood}, {1.5, wood}}) {
    const Rect frame = body.inset(edge);
    canvas.fill(Rect(frame).cut_top(3 * rim), colour, rim - edge);
    canvas.fill(Rect(frame).cut_bottom(3 * rim), colour, rim - edge);
    fill_flat(canvas, frame.inset(0, rim), colour);
  }
  canvas.line(body.at(0, 0) + Point{rim, rim / 3}, body.at(1, 0) + Point{-rim, rim / 3}, rim / 6,
              mixed(wood, ivory, 0.3));
  fill_flat(canvas, inside.inset(-1.5), dark_wood);
  // The frame shades the top and the left of the lining.
  fill_flat(canvas, inside, mixed(lining, rgb(0x200c00), 0.22));
  fill_flat(canvas, {inside.x + rim / 3, inside.y + rim / 2, inside.width - rim / 3, inside.height - rim / 2}, lining);
  for (const Point corner : {Point{0, 0}, {0, 1}, {1, 0}, {1, 1}})
    canvas.disc(body.inset(rim * 0.6).at(corner.x, corner.y), rim / 5, brass);
  return inside;
}

void draw_shelf(Canvas& canvas, Rect wall, Rect shelf) {
  const Theme& theme = canvas.theme();
  if (const Scenery* scenery = theme.scenery) {
    canvas.fill(wall, mixed(theme.ground, scenery->wall, 0.3));
    for (const double side : {0.0, 1.0}) canvas.fill(Rect::around(wall.at(side, 0.5), 5, wall.height), scenery->floor);
    canvas.fill(shelf, scenery->plank, 3);
    canvas.fill(Rect(shelf).cut_top(shelf.height * 0.62), scenery->floor, 3);
  } else {
    canvas.fill(Rect(shelf).cut_top(1.5), theme.ink);
  }
  canvas.line(wall.at(0, 0), wall.at(1, 0), has_scenery(canvas) ? 5 : 1.5, paint_or(canvas, brass, theme.line));
}

void draw_nameplate(Canvas& canvas, std::string_view words, Rect area) {
  const TextStyle style{area.height * 0.6, paint_or(canvas, rgb(0x3a2206), canvas.theme().ink), Weight::bold,
                        Align::centre};
  const Rect plate = area.limited(canvas.measure(words, style) + 26, area.height);
  if (has_scenery(canvas)) canvas.fill(plate.moved({0, 2}), {0, 0, 0, 70}, 5);
  canvas.fill(plate, paint_or(canvas, rgb(0x8a5a0c), canvas.theme().muted), 5);
  canvas.fill(plate.inset(1.2), paint_or(canvas, lamplight, canvas.theme().ground), 4);
  label(canvas, words, plate.inset(6, 0), style);
}

}  // namespace monty::staged
