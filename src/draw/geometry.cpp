#include "draw/geometry.h"

namespace monty {

Grid Grid::packing(int count, double aspect, Rect room, double tidiness) {
  Grid best{.area = Rect::around(room.centre(), 0, 0)};
  double best_merit = 0;
  for (int rows = 1; rows <= count; ++rows) {
    const int columns = (count + rows - 1) / rows;
    const Rect area = room.fitted(aspect * columns / rows);
    const double merit = area.width / columns * (columns * rows == count ? tidiness : 1);
    if (merit > best_merit) {
      best = {area, columns, rows};
      best_merit = merit;
    }
  }
  return best;
}

}  // namespace monty
