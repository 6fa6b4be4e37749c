// A game in miniature, for walls of them: three doors with nothing hidden, and a line under the first pick.
// With more doors the three stand for the pick, the host's doors, and the one that switching leads to.
#pragma once

#include "topics/doors/model/game.h"
#include "topics/doors/view/set/pictures.h"

namespace monty {

inline constexpr double small_game_aspect = 1.7;

struct SmallLook {
  double opacity = 1;
  bool host_has_moved = true;
};

void draw_small_game(Canvas& canvas, Rect area, int door_count, const doors::Game& game, const Pictures& pictures,
                     SmallLook look = {});

struct GameVerdict {
  std::string text;  ///< "switch wins", "void"
  Colour colour;
};

GameVerdict verdict_on(const doors::Game& game, const Theme& theme);

Colour colour_of(doors::Strategy strategy, const Theme& theme);
/// For under a door, or at the end of a chart's line: "switch".
std::string tag_of(doors::Strategy strategy);

}  // namespace monty
