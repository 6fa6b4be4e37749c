#include "topics/streaks/view/tray.h"

#include "draw/widgets.h"
#include "stage/props/coin.h"
#include "stage/props/furniture.h"

namespace monty::staged::streaks {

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
  const double radius = tossed_coin_in(place).width / 2;
  if (!has_scenery(canvas)) return canvas.ring(place.centre(), radius, 1, canvas.theme().line);
  canvas.disc(place.centre() + Point{0, radius * 0.08}, radius, {255, 200, 200, 40});
  canvas.disc(place.centre(), radius, rgb(0x3f111d));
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
