#include "stage/set.h"

#include "stage/stage.h"

namespace monty {
namespace {

void draw_wall(Canvas& canvas, Rect wall, const Scenery& scenery) {
  const int stripes = 2 * static_cast<int>(wall.width / 90) + 1;
  for (int stripe = 0; stripe < stripes; ++stripe)
    fill_flat(canvas, wall.column(stripe, stripes), stripe % 2 == 0 ? scenery.wall : scenery.stripe);
}

/// The boards run toward the viewer, and so spread apart.
void draw_floor(Canvas& canvas, Rect floor, const Scenery& scenery) {
  const Rect edge = floor.cut_bottom(std::min(6.0, floor.height / 6));
  fill_flat(canvas, floor, scenery.floor);
  const int boards = std::max(3, static_cast<int>(floor.width / 54));
  for (int board = 1; board < boards; ++board) {
    const double share = static_cast<double>(board) / boards;
    const double back = std::lerp(share, 0.5, std::min(0.3, 2.4 * floor.height / floor.width));
    canvas.line(floor.at(back, 0.03), floor.at(share, 1), 1.2, mixed(scenery.floor, scenery.plank, 0.6));
  }
  fill_flat(canvas, Rect(floor).cut_top(edge.height / 2), scenery.plank);
  fill_flat(canvas, edge, mixed(scenery.plank, rgb(0x000000), 0.25));
}

void draw_backdrop(Canvas& canvas, Rect area, const Set& set) {
  const Scenery* scenery = canvas.theme().scenery;
  if (scenery == nullptr) return canvas.line(set.floor.at(0, 0), set.floor.at(1, 0), 1, canvas.theme().line);
  draw_floor(canvas, area.cut_bottom(set.floor.height), *scenery);
  draw_wall(canvas, area, *scenery);
}

void draw_curtains(Canvas& canvas, Rect opening, double width) {
  const Sprite curtain = Sprite::built_in("curtain");
  canvas.sprite(curtain, Rect(opening).cut_right(width), {});
  canvas.sprite(curtain, Rect(opening).cut_left(width).moved({canvas.snapped({width}).x, 0}), {.swing = 2});
  const int swags = static_cast<int>(opening.width / 100) + 1;
  const Rect valance = Rect(opening).cut_top(0.4 * opening.width / swags);
  for (int swag = 0; swag < swags; ++swag) {
    // Each laps the next by a pixel, so that no wall shows between them.
    Rect place = valance.column(swag, swags);
    place.width = std::min(place.width + canvas.pixel(), opening.right() - place.x);
    canvas.sprite(Sprite::built_in("swag"), place, {});
  }
}

void draw_sign(Canvas& canvas) {
  const double rim = is_compact(canvas) ? 3 : 9;
  const Rect sign = canvas.snapped(heading_area(canvas).inset(0, -rim / 2));
  const Rect face = canvas.snapped(sign.inset(rim));
  const Colour frame = mixed(brass, rgb(0x7a4410), 0.25);
  for (const Rect end : {Rect(sign).cut_top(2 * rim + 6), Rect(sign).cut_bottom(2 * rim + 6)})
    canvas.fill(end, frame, rim + 3);
  fill_flat(canvas, sign.inset(0, rim + 3), frame);
  fill_flat(canvas, face, canvas.theme().ground);
  if (is_compact(canvas)) return;
  const Rect track = sign.inset(rim / 2 + 0.6, rim / 2);
  for (const double side : {0.0, 1.0}) {
    draw_bulbs(canvas, track.at(0.012, side), track.at(0.988, side), 2.7);
    draw_bulbs(canvas, track.at(side, 0.14), track.at(side, 0.86), 2.7);
  }
}

}  // namespace

void fill_flat(Canvas& canvas, Rect area, Colour colour) {
  const Rect start = canvas.snapped({area.x, area.y});
  const Rect end = canvas.snapped({area.right(), area.bottom()});
  canvas.fill({start.x, start.y, end.x - start.x, end.y - start.y}, colour);
}

Set draw_theatre(Canvas& canvas, Rect area, bool with_sign) {
  const Rect bounds = canvas.bounds();
  const Rect opening{0, 0, bounds.width, area.bottom()};
  const double curtain = is_narrow(canvas) ? 30 : std::min(bounds.width * 0.1, opening.height * 0.24);
  // The curtains are tied back, so the doors may come nearer the sides than their tops do.
  area = area.limited(bounds.width - (is_narrow(canvas) ? 0.7 : 1.5) * curtain, area.height);
  const Rect floor = area.cut_bottom(std::clamp(area.height * (is_narrow(canvas) ? 0.2 : 0.17), 30.0, 84.0));
  area.cut_top(area.height * 0.09);
  const Set set{area, floor};

  draw_backdrop(canvas, opening, set);
  if (canvas.theme().scenery == nullptr) return set;
  draw_curtains(canvas, {0, 0, opening.width, floor.y + floor.height * 0.4}, curtain);
  if (with_sign) draw_sign(canvas);
  return set;
}

Set draw_alcove(Canvas& canvas, Rect area, double floor_depth) {
  Rect wall = area.inset(4, 0);
  const Rect floor = wall.cut_bottom(floor_depth);
  wall.cut_top(wall.height * 0.1);
  const Set set{wall, floor};
  draw_backdrop(canvas, area, set);
  return set;
}

void draw_beam(Canvas& canvas, const Set& set, Rect door, double strength) {
  if (canvas.theme().scenery == nullptr || strength <= 0) return;
  const double top = set.wall.y - set.wall.height * 0.08;
  const double foot = set.floor.y + set.floor.height * 0.3;
  const double middle = door.centre().x;
  const double wide = door.width * 1.05;
  const double narrow = door.width * 0.42;
  const double curve = set.floor.height * 0.42;
  std::vector<Point> upper;
  std::vector<Point> lower;
  for (const double share : {-1.0, -0.93, -0.75, -0.4, 0.0, 0.4, 0.75, 0.93, 1.0}) {
    const double x = share * wide;
    upper.push_back({middle + x, std::lerp(top, foot, std::max(0.0, (std::abs(x) - narrow) / (wide - narrow)))});
    lower.push_back({middle + x, foot + curve * std::sqrt(1 - share * share)});
  }
  canvas.band(upper, lower, faded(canvas.theme().scenery->beam, strength));
}

void draw_shadow(Canvas& canvas, Point foot, double width) {
  width = std::min({width, 2 * foot.x, 2 * (canvas.bounds().width - foot.x)});
  if (canvas.theme().scenery != nullptr)
    canvas.sprite(Sprite::built_in("shadow"), Rect::around(foot, width, width / 5), {});
}

void draw_bulbs(Canvas& canvas, Point from, Point to, double radius) {
  const int gaps = std::max(1, static_cast<int>((to - from).length() / (radius * 7)));
  for (int bulb = 0; bulb <= gaps; ++bulb)
    canvas.disc(between(from, to, static_cast<double>(bulb) / gaps), radius, rgb(0xfff8dc));
}

}  // namespace monty
