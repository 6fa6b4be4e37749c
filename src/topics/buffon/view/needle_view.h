// One needle: in the air, on the floor, and in the key.
#pragma once

#include "topics/buffon/model/needles.h"
#include "topics/buffon/view/floor.h"

namespace monty::buffon {

/// A needle, with what the count has no need of: where on the floor it came down.
struct Dropped {
  Dropped(Seed seed, std::uint64_t index, Needle fallen);

  /// How far its middle is down its board, from 0 to 1.
  double middle() const;

  Needle needle;
  Point place;      ///< As shares of the floor. The height only chooses a board
  double fall = 2;  ///< 0 as it is let go, 1 as it comes to rest, and 2 once its flash has faded
};

/// `crowd` is how many are on the floor. The more there are, the finer each is drawn.
void draw_needle(Canvas& canvas, const Floor& floor, const Dropped& dropped, std::size_t crowd);

/// A sample on a scrap of floor.
void draw_swatch(Canvas& canvas, Rect area, bool crosses);

}  // namespace monty::buffon
