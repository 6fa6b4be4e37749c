#include "topics/streaks/view/tray.h"

#include "draw/widgets.h"
#include "stage/props/furniture.h"

namespace monty::staged::streaks {
namespace {

Rect coin_in(Rect place) { return place.inset(place.width * 0.09); }

}  // namespace

Rect draw_tray(Canvas& canvas, Rect area) {
  const Colour velvet = canvas.theme().scenery == &evening ? rgb(0x561a2b) : rgb(0x7a2233);
  return draw_case(canvas, area, 20, velvet).inset(is_compact(canvas) ? 4 : 10, is_compact(canvas) ? 4 : 8);
}

Colour tray_ink(const Canvas& canvas) { return paint_or(canvas, ivory, canvas.theme().ink); }

Colour longest_colour(const Canvas& canvas) { return paint_or(canvas, rgb(0x8ff0d8), canvas.theme().ink); }

Grid lay_coins(int places, Rect room) {
  constexpr double largest = 76;
  const Grid line{room.limited(room.width, largest).fitted(places), places, 1};
  if (line.area.height >= std::min(30.0, room.height * 0.6)) return line;
  Grid grid = Grid::packing(places, 1, room, 1.2);
  grid.area = grid.area.limited(largest * grid.columns, largest * grid.rows);
  return grid;
}

void draw_hollow(Canvas& canvas, Rect place) {
  const double radius = coin_in(place).width / 2;
  if (!has_scenery(canvas)) return canvas.ring(place.centre(), radius, 1, canvas.theme().line);
  canvas.disc(place.centre() + Point{0, radius * 0.08}, radius, {255, 200, 200, 40});
  canvas.disc(place.centre(), radius, rgb(0x3f111d));
}

void draw_coin(Canvas& canvas, Rect place, char face, double landed) {
  const Rect coin = coin_in(place);
  const double height = bounced(landed, 0, 0.8) + 0.12 * bounced(landed, 0.8, 1);
  if (has_scenery(canvas))
    canvas.disc(coin.centre() + Point{0.03, 0.07} * coin.width, coin.width / 2, faded({20, 0, 0, 110}, 1 - height / 2));
  // It turns over three times, and shows the other face whenever its back is to us.
  const double width = std::cos(1.5 * full_turn * std::max(0.0, 1 - landed / 0.8));
  const bool shows_heads = (face == 'H') == (width > 0);
  const double scale = 1 + 0.35 * height;
  // A swing is about the left edge, so the coin is moved to keep its middle in place.
  const Point shift{(1 - std::abs(width)) * scale * coin.width / 2, -height * coin.height * 0.6};
  canvas.sprite(Sprite::built_in(shows_heads ? "coin-heads" : "coin-tails"), coin.moved(shift),
                {.scale = scale, .swing = std::acos(std::abs(width)) * 4 / full_turn});
}

void draw_ribbon(Canvas& canvas, const Grid& grid, Streak run, Colour colour) {
  const int end = run.start + run.length;
  for (int from = run.start; from < end;) {
    const int to = std::min(end, (from / grid.columns + 1) * grid.columns);
    Rect ribbon = grid.cell(from);
    const double half = ribbon.width / 2;
    ribbon.width *= to - from;
    canvas.fill(ribbon, colour, half);
    if (from > run.start) canvas.fill(Rect(ribbon).cut_left(half), colour);
    if (to < end) canvas.fill(ribbon.cut_right(half), colour);
    from = to;
  }
}

}  // namespace monty::staged::streaks
