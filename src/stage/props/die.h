// One die, as a solid that tumbles or as a flat face.
#pragma once

#include "draw/canvas.h"
#include "stage/set.h"

#include <vector>

namespace monty::staged::dice {

struct Die {
  int sides = 6;
  int face = 1;
  bool is_red = false;  ///< Of two dice one is red, because 3 and 4 is not the same case as 4 and 3
};

/// Where a die is, and which way round.
struct DiePose {
  Point spot;         ///< On the felt, under it
  double size = 0;    ///< Of a square that holds it however it is turned
  double yaw = 0;     ///< About the upright
  double tumble = 0;  ///< The angle that it has still to roll through. At 0 its face is up
  double lift = 0;    ///< Above the felt
  double scale = 1;   ///< It looks smaller while it is down in the cup
};

inline constexpr Colour ruby = rgb(0xd33a3c);

/// On a face that spans −1 to 1.
std::vector<Point> pips_of(int face);

/// A cube for six sides, the usual solid for 4, 8, 10, 12 or 20, and a spinning top for any other number.
void draw_die(Canvas& canvas, const Die& die, const DiePose& pose);

/// Seen from straight above: pips for up to six sides, and else a number.
void draw_face(Canvas& canvas, const Die& die, Rect square);

}  // namespace monty::staged::dice
