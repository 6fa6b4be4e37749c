// The gambler's room: her fortune wanders between a wall of gold above and a wall of brick below.
#pragma once

#include "activities/staged/stage.h"
#include "stage/moves.h"
#include "stage/props/person.h"

namespace monty::staged::ruin {

struct Game {
  int start = 3;
  int goal = 10;
  double win = 0.5;
};

/// The chance of reaching the goal with this many coins in hand.
double chance_from(Game game, int coins);

/// The progress of a trial at which its last bet is made.
inline constexpr double last_bet = 0.8;

/// The gambler herself.
Person gambler(Person::Face face = Person::Face::well);

Colour room_colour(const Canvas& canvas);
void draw_wall(Canvas& canvas, Rect wall, bool is_gold);

/// The walls, the first fortunes, and the one that is being played.
void draw_fortunes(Canvas& canvas, Rect area, Game game, const Moment& moment);

/// Carries out the move if it drags the start or the goal.
bool drag(const Move& move, Game game, Settings& settings);

}  // namespace monty::staged::ruin
