#include "topics/boxes/view/cabinet.h"

#include <algorithm>

namespace monty::staged::boxes {
namespace {

void draw_table(Canvas& canvas, Rect cloth) {
  const Theme& theme = canvas.theme();
  if (theme.scenery == nullptr) {
    canvas.fill(cloth, theme.ground);
    return canvas.box(cloth, 3, 1, theme.line);
  }
  const Colour green = mixed(rgb(0x1d7268), theme.ground, 0.1);
  cloth = canvas.snapped(cloth);
  canvas.fill(cloth, green);
  const int folds = static_cast<int>(cloth.width / 34);
  for (int fold = 1; fold < folds; fold += 2)
    canvas.fill(canvas.snapped(cloth.column(fold, folds)), mixed(green, rgb(0x000000), 0.07));
  canvas.fill(canvas.snapped(Rect(cloth).cut_bottom(4)), brass);
  canvas.fill(Rect(cloth).cut_top(9).inset(-3, 0).moved({0, -3}), mixed(green, rgb(0xffffff), 0.16), 4);
}

/// Where a sprite is to be drawn so that, scaled, it fills `shown`.
Rect unscaled(Rect shown, double scale) {
  return Rect::around(shown.centre(), shown.width / scale, shown.height / scale);
}

}  // namespace

Rect Room::under(int box) const {
  const Rect column = cloth.column(box, box_count);
  return {column.x + 2, cloth.y + 9, column.width - 4, std::max(cloth.height - 15, 0.0)};
}

Room draw_room(Canvas& canvas, Rect area, double least_table) {
  const double depth = std::clamp(area.height * 0.13, 12.0, 48.0);
  Room room{draw_alcove(canvas, area, depth)};
  area.cut_bottom(depth * 0.6);
  area.cut_top(area.height * 0.06);
  const double size = std::max(std::min((area.width - 16) / 3.4, area.height - least_table), 8.0);
  const double table = std::min(area.height - size, std::max(least_table, area.height * 0.5));
  room.cloth = area.cut_bottom(table).limited(std::min(area.width - 12, size * 4.6 + 90), table);
  draw_table(canvas, room.cloth);
  for (int box = 0; box < box_count; ++box)
    room.places[box] =
        Rect::around({room.cloth.column(box, box_count).centre().x, room.cloth.y + 2 - size / 2}, size, size);
  return room;
}

Rect half_of(Rect place, int coin) {
  const Point corner = place.at(0.1 + 0.4 * coin, 0.31);
  return {corner.x, corner.y, place.width * 0.4, place.height * 0.52};
}

Rect coin_in(Rect place, int coin) {
  return Rect::around(half_of(place, coin).at(0.5, 0.58), place.width * 0.32, place.width * 0.32);
}

void draw_coin(Canvas& canvas, Rect place, bool gold, const Pose& pose) {
  canvas.sprite(Sprite::built_in(gold ? "coin-gold" : "coin-silver"), place, pose);
}

void draw_cabinet(Canvas& canvas, Rect place, const Cabinet& cabinet) {
  const double scale = cabinet.scale;
  canvas.sprite(Sprite::built_in("cabinet"), unscaled(place, scale), {.scale = scale});
  for (const int coin : {0, 1}) {
    if (cabinet.open[coin] > 0 && cabinet.coin[coin] > 0) {
      draw_coin(canvas, unscaled(coin_in(place, coin), scale), is_gold(cabinet.box, coin),
                {.opacity = cabinet.coin[coin], .scale = scale});
    }
  }
  for (const int coin : {0, 1}) {
    canvas.sprite(Sprite::built_in("cabinet-door"), unscaled(half_of(place, coin), scale),
                  {.scale = scale, .angle = coin * full_turn / 2, .swing = 1.24 * cabinet.open[coin]});
  }
}

}  // namespace monty::staged::boxes
