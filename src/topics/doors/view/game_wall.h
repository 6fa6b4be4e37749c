// The simulation's picture: one game acted out, or a wall of the latest. Either way they are the games being counted.
#pragma once

#include "topics/doors/model/simulation.h"
#include "topics/doors/view/set/pictures.h"

namespace monty {

/// `moment` takes the game from 0, all shut, through the pick and the host's doors to 1, both prizes shown.
void draw_acted_game(Canvas& canvas, Rect area, int door_count, const doors::Game& game, double moment,
                     const Pictures& pictures);
std::string tell_acted_game(const doors::Game& game, std::uint64_t number, double moment);

/// The last of `done` games, or the first. Each keeps its place until a new one takes it.
void draw_game_wall(Canvas& canvas, Rect area, int door_count, doors::Replay& replay, std::uint64_t done,
                    bool from_start, const Pictures& pictures);

}  // namespace monty
