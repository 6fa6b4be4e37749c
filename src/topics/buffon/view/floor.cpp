#include "topics/buffon/view/floor.h"

#include <array>
#include <vector>

#include "core/random.h"

namespace monty::buffon {
namespace {

constexpr Colour white = rgb(0xffffff);
constexpr Colour honey = rgb(0xf0b878);
/// Narrower boards have no room for grain.
constexpr double narrowest_grained = 14;

bool is_dark(const Theme& theme) { return theme.ground.g < theme.ink.g; }

/// The number of the last line above the floor.
int line_above(const Floor& floor) {
  return static_cast<int>(std::floor((floor.area.y - floor.first_line) / floor.board_width));
}

/// Long wavy lines, which part round a knot.
void draw_grain(Canvas& canvas, Rect plank, Rect visible, Stream& chance, Colour colour) {
  constexpr int lines = 6;
  constexpr int pieces = 14;
  const Point knot = plank.at(0.15 + 0.7 * chance.unit(), (2 + chance.below(3)) / double{lines});
  const double size = chance.below(2) == 0 && visible.inset(14, 6).contains(knot) ? plank.height * 0.1 : 0;
  const double phase = chance.unit() * full_turn;
  for (int line = 0; line < lines; ++line) {
    const double level = plank.at(0, (line + 0.3 + 0.4 * chance.unit()) / lines).y;
    std::vector<Point> points;
    for (int piece = 0; piece <= pieces; ++piece) {
      const double x = plank.at(static_cast<double>(piece) / pieces, 0).x;
      const Point from_knot{(x - knot.x) / (0.6 * plank.height), (level - knot.y) / (0.3 * plank.height)};
      const double swerve = std::copysign(size, from_knot.y) * std::exp(-from_knot.length() * from_knot.length());
      const double y = level + swerve + plank.height * 0.035 * std::sin(phase + line * 0.5 + x / plank.height * 1.3);
      if (y > visible.y && y < visible.bottom()) points.push_back({x, y});
    }
    if (points.size() > pieces) canvas.path(points, 0.6 + 0.7 * chance.unit(), colour);
  }
  if (size > 0) canvas.fill(Rect::around(knot, 2.6 * size, 1.1 * size), colour, size);
}

/// Four panes of a window, lying aslant.
void draw_sunlight(Canvas& canvas, Rect area, Colour colour) {
  const auto at = [area](double across, double down) {
    return area.at(0.1 + across + 0.3 * down, 0.2 + down - 0.2 * across);
  };
  for (const double left : {0.0, 0.29}) {
    for (const double top : {0.0, 0.37}) {
      const Point a = at(left, top);
      const Point b = at(left + 0.27, top);
      const Point c = at(left + 0.27, top + 0.34);
      const Point d = at(left, top + 0.34);
      const auto above = [](Point from, Point to, Point corner) {
        return between(from, to, (corner.x - from.x) / (to.x - from.x));
      };
      canvas.band(std::array{a, above(a, b, d), b, c}, std::array{a, d, above(d, c, b), c}, colour);
    }
  }
}

}  // namespace

Floor::Floor(Rect room, double length)
    : wall(room.cut_top(std::min(room.height * 0.08, 30.0))),
      area(room),
      rows(std::max(area.height < 230 ? 4 : 6, static_cast<int>(2 * length))),
      board_width(std::max(area.height, 1.0) / (rows + length + 0.2)),
      needle_length(length * board_width),
      first_line(area.centre().y - rows * board_width / 2) {}

Paint paint_for(const Theme& theme) {
  if (theme.scenery == nullptr) return {theme.ground, theme.ink, theme.accent, rgb(0xa9a9a9)};
  return {theme.scenery->floor, mixed(theme.scenery->plank, soot, 0.7), rgb(0xffe680),
          is_dark(theme) ? rgb(0x8296b8) : rgb(0x27344d)};
}

void draw_boards(Canvas& canvas, const Floor& floor) {
  const Scenery* scenery = canvas.theme().scenery;
  if (scenery == nullptr) return;
  canvas.fill(floor.area, scenery->floor);
  Stream chance({}, Purpose::decoration);
  for (int line = line_above(floor); floor.y_of(line) < floor.area.bottom(); ++line) {
    const Rect plank{floor.area.x, floor.y_of(line), floor.area.width, floor.board_width};
    const double top = std::max(plank.y, floor.area.y);
    const Rect visible{plank.x, top, plank.width, std::min(plank.bottom(), floor.area.bottom()) - top};
    const Colour tone = mixed(scenery->floor, line % 2 == 0 ? scenery->plank : honey, 0.04 + 0.14 * chance.unit());
    canvas.fill(canvas.snapped(visible), tone);
    if (plank.height >= narrowest_grained)
      draw_grain(canvas, plank.inset(0.7, 0), visible.inset(0, 1), chance, mixed(tone, soot, 0.13));
  }
  draw_sunlight(canvas, floor.area,
                faded(mixed(scenery->beam, rgb(0xffd27a), 0.5), is_dark(canvas.theme()) ? 0.14 : 0.2));
}

void draw_joinery(Canvas& canvas, const Floor& floor) {
  const Theme& theme = canvas.theme();
  const Paint paint = paint_for(theme);
  const double width = std::min(theme.scenery == nullptr ? 1.2 : 2.0, floor.board_width / 6);
  for (int line = line_above(floor) + 1; floor.y_of(line) < floor.area.bottom() - width; ++line) {
    const Rect seam{floor.area.x, floor.y_of(line) - width / 2, floor.area.width, width};
    if (theme.scenery != nullptr) canvas.fill(seam.moved({0, width / 2}), faded(white, 0.2));
    canvas.fill(seam, paint.seam);
  }
  if (theme.scenery == nullptr) return canvas.box(floor.area, 0, 1, theme.line);

  const Rect wall = floor.wall;
  const int stripes = 2 * static_cast<int>(wall.width / 60) + 1;
  canvas.fill(wall, theme.scenery->wall);
  for (int stripe = 1; stripe < stripes; stripe += 2) canvas.fill(wall.column(stripe, stripes), theme.scenery->stripe);
  Rect skirting = Rect(wall).cut_bottom(wall.height * 0.4);
  const Colour gloss = mixed(theme.scenery->wall, white, is_dark(theme) ? 0.22 : 0.6);
  canvas.fill(skirting, gloss);
  canvas.fill(skirting.cut_top(skirting.height / 4), mixed(gloss, soot, 0.16));
  for (const double depth : {2.0, 5.0, 9.0}) canvas.fill(Rect(floor.area).cut_top(depth), faded(soot, 0.1));
  canvas.fill(Rect(floor.area).cut_bottom(3), mixed(theme.scenery->plank, soot, 0.3));
}

}  // namespace monty::buffon
