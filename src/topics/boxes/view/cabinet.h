// Bertrand's boxes as three small cabinets on a table, each with a door for either coin.
#pragma once

#include <array>

#include "stage/set.h"

namespace monty::staged::boxes {

inline constexpr int box_count = 3;

/// As the program's BOXES has them: two gold, one of each, two silver.
constexpr bool is_gold(int box, int coin) { return box + coin < 2; }

struct Room {
  Set set;
  std::array<Rect, box_count> places;  ///< Where each box stands on the table
  Rect cloth;                          ///< The front of the table

  /// The part of the cloth that hangs under a box.
  Rect under(int box) const;
};

/// The wall, the floor and the table, which is at least this high.
Room draw_room(Canvas& canvas, Rect area, double least_table);

struct Cabinet {
  int box = 0;
  std::array<double, 2> open{1, 1};  ///< Each door, from 0 to 1
  std::array<double, 2> coin{1, 1};  ///< How clearly each coin is seen
  double scale = 1;                  ///< Of its place against the one that it is heading for, so its art is drawn once
};

void draw_cabinet(Canvas& canvas, Rect place, const Cabinet& cabinet);

/// In a cabinet at this place: the half that holds a coin, and that coin.
Rect half_of(Rect place, int coin);
Rect coin_in(Rect place, int coin);

void draw_coin(Canvas& canvas, Rect place, bool gold, const Pose& pose = {});

}  // namespace monty::staged::boxes
