#include "stage/props/die.h"

#include <array>
#include <string>
#include <vector>

#include "draw/widgets.h"

namespace monty::staged::dice {
namespace {

constexpr Colour black = rgb(0x000000);

Colour body_of(const Die& die) { return die.is_red ? ruby : ivory; }
Colour pip_colour(const Die& die) { return die.is_red ? ivory : light_theme.ink; }

/// The outline ends where it starts. It is stroked too, since a band is smooth only along its top and bottom.
void fill_convex(Canvas& canvas, const std::vector<Point>& outline, Colour colour) {
  std::vector<Point> upper = outline;
  std::ranges::sort(upper, {}, &Point::x);
  std::vector<Point> lower = upper;
  for (std::size_t at = 0; at < upper.size(); ++at) {
    for (std::size_t edge = 1; edge < outline.size(); ++edge) {
      const Point from = outline[edge - 1];
      const Point to = outline[edge];
      if (from.x == to.x) continue;
      const double share = (upper[at].x - from.x) / (to.x - from.x);
      if (share < 0 || share > 1) continue;
      upper[at].y = std::min(upper[at].y, between(from, to, share).y);
      lower[at].y = std::max(lower[at].y, between(from, to, share).y);
    }
  }
  canvas.band(upper, lower, colour);
  canvas.path(outline, 1.5 * canvas.pixel(), colour);
}

/// One of a cube's three axes, as the viewer sees it.
struct Edge {
  Point seen;
  double nearness = 0;  ///< 1 when it points at the viewer
  double height = 0;    ///< 1 when it points up from the felt
  int face = 0;         ///< At its end

  Edge opposite() const { return {seen * -1, -nearness, -height, 7 - face}; }
};

/// The axes, each pointing at a face that can be seen.
std::array<Edge, 3> axes_of(int face, const DiePose& pose) {
  const Point tilt = direction(0.52);
  const Point roll = direction(-pose.tumble);
  const auto turned = [&](Point flat, double up, int number) {
    const double height = up * roll.x - flat.x * roll.y;
    const Edge edge{{flat.x * roll.x + up * roll.y, flat.y * tilt.x - height * tilt.y},
                    flat.y * tilt.y + height * tilt.x,
                    height,
                    number};
    return edge.nearness < 0 ? edge.opposite() : edge;
  };
  // Opposite faces add up to seven, so one each of 1, 2 and 3 names an axis.
  const int beside = std::min(face, 7 - face) % 3 + 1;
  return {turned({}, 1, face), turned(direction(pose.yaw), 0, beside),
          turned(direction(pose.yaw + full_turn / 4), 0, beside % 3 + 1)};
}

void draw_cube(Canvas& canvas, const Die& die, const DiePose& pose, Point centre) {
  constexpr double rounding = 0.26;
  const double half = pose.size * pose.scale * 0.31;
  const auto axes = axes_of(die.face, pose);
  const auto on_face = [&](std::size_t axis, Point place, double out) {
    return centre + (axes.at(axis).seen * out + axes.at((axis + 1) % 3).seen * place.x +
                     axes.at((axis + 2) % 3).seen * place.y) *
                        half;
  };
  const Colour shade = die.is_red ? rgb(0x6d141c) : rgb(0x8f866f);

  // A cube with round edges is a smaller one drawn with a thick pen.
  for (const bool is_outline : {true, false}) {
    for (std::size_t axis = 0; axis < 3; ++axis) {
      std::vector<Point> corners;
      for (const Point corner : {Point{1, 1}, {1, -1}, {-1, -1}, {-1, 1}, {1, 1}})
        corners.push_back(on_face(axis, corner * (1 - rounding), 1 - rounding));
      canvas.path(corners, 2 * half * rounding + (is_outline ? std::max(1.6, half * 0.1) : 0),
                  is_outline ? mixed(shade, black, 0.4) : mixed(body_of(die), shade, 0.25));
    }
  }
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const Edge& normal = axes.at(axis);
    std::vector<Point> plate;
    for (int point = 0; point <= 16; ++point) {
      const int corner = point / 4;
      plate.push_back(on_face(axis,
                              direction((corner + 0.5) * full_turn / 4) * 0.85 +
                                  direction((corner + point % 4 / 3.0) * full_turn / 4) * 0.25,
                              0.98));
    }
    const double dimness = std::clamp((1 - normal.height) * (0.5 + 0.2 * normal.seen.x), 0.0, 1.0);
    const Colour paint = mixed(body_of(die), shade, dimness);
    fill_convex(canvas, plate, paint);
    // A pip seen aslant keeps its length across the way that its face leans.
    const double radius = half * 0.185;
    const Point along =
        direction(std::atan2(normal.seen.y, normal.seen.x) + full_turn / 4) * (radius * (1.01 - normal.nearness) * 0.9);
    for (const Point pip : pips_of(normal.face)) {
      const Point middle = on_face(axis, pip, 0.98);
      canvas.line(middle - along, middle + along, 2 * radius * normal.nearness,
                  mixed(pip_colour(die), paint, dimness * 0.8));
    }
  }
}

/// A plate with an edge for each number, which stops on one of them. With two sides it is a counter.
void draw_top(Canvas& canvas, int sides, Point centre, double radius, double angle) {
  const int corners = sides == 2 || sides > 24 ? 24 : sides;
  for (const bool is_side : {true, false}) {
    std::vector<Point> outline;
    for (int corner = 0; corner <= corners; ++corner)
      outline.push_back(centre + direction(angle + full_turn * (1.0 * corner / corners - 0.25)) * radius +
                        Point{0, is_side ? radius * 0.16 : 0});
    fill_convex(canvas, outline, is_side ? rgb(0xc9bea4) : ivory);
    canvas.path(outline, std::max(1.2, radius * 0.05), rgb(0x6b6353));
  }
}

void write_number(Canvas& canvas, int number, Point centre, double size, Colour ink) {
  if (size >= 10)
    label(canvas, std::to_string(number), Rect::around(centre, size * 2.2, size * 1.2),
          {size, ink, Weight::bold, Align::centre});
}

}  // namespace

std::vector<Point> pips_of(int face) {
  std::vector<Point> pips(face % 2);
  // Each pair lies across the middle.
  constexpr std::array<Point, 3> pairs{{{0.48, -0.48}, {0.48, 0.48}, {0.48, 0}}};
  for (int pair = 0; pair < face / 2; ++pair) pips.insert(pips.end(), {pairs.at(pair), pairs.at(pair) * -1});
  return pips;
}

void draw_die(Canvas& canvas, const Die& die, const DiePose& pose) {
  if (canvas.theme().scenery != nullptr) {
    const Point under = pose.spot + Point{0.07, 0.17} * pose.size;
    const double strength = 1 / (1 + 2 * pose.lift / pose.size);
    for (const double spread : {0.94, 0.8})
      canvas.fill(Rect::around(under, pose.size * pose.scale * spread, pose.size * pose.scale * (spread - 0.2)),
                  faded(black, 0.15 * strength), pose.size);
  }
  const Point centre = pose.spot - Point{0, pose.lift};
  if (die.sides == 6) return draw_cube(canvas, die, pose, centre);

  const double angle = 0.12 * std::sin(pose.yaw) - pose.tumble;
  if (die.sides == 4 || die.sides == 8 || die.sides == 10 || die.sides == 12 || die.sides == 20) {
    canvas.sprite(Sprite::built_in("die-" + std::to_string(die.sides)), Rect::around(centre, pose.size, pose.size),
                  {.scale = pose.scale, .angle = angle});
  } else {
    draw_top(canvas, die.sides, centre, pose.size * pose.scale * 0.45, angle);
  }
  if (pose.tumble < 1) {
    write_number(canvas, die.face, centre + Point{0, die.sides == 4 ? pose.size * 0.06 : 0},
                 std::max(10.0, pose.size * (die.sides == 20 ? 0.27 : 0.34)), faded(light_theme.ink, 1 - pose.tumble));
  }
}

void draw_face(Canvas& canvas, const Die& die, Rect square) {
  const double radius = square.width * 0.2;
  canvas.fill(square, mixed(body_of(die), black, 0.5), radius);
  canvas.fill(square.inset(std::max(0.6, square.width * 0.035)), body_of(die), radius * 0.85);
  if (die.sides > 6) return write_number(canvas, die.face, square.centre(), square.width * 0.62, pip_colour(die));
  for (const Point pip : pips_of(die.face))
    canvas.disc(square.centre() + pip * (square.width / 2), square.width * 0.095, pip_colour(die));
}

}  // namespace monty::staged::dice
