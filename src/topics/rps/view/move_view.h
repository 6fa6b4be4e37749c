// How moves are drawn: alone, facing each other, and in the ring of what beats what.
#pragma once

#include "draw/canvas.h"
#include "topics/rps/model/match.h"

namespace monty {

/// Its drawing, or a lettered badge for a move of the user's own.
void draw_move(Canvas& canvas, Rect area, const rps::Moves& moves, rps::Move move, const Pose& pose = {});

/// Two players' moves, on podiums at the two ends of `area`. Until `progress` reaches `showdown_moment` both hands
/// shake; with no throw they wait.
void draw_showdown(Canvas& canvas, Rect area, const rps::Moves& moves, const std::array<std::string, 2>& names,
                   const std::optional<rps::Throw>& last, double progress);
inline constexpr double showdown_moment = 0.6;

/// An arrow runs from each move to each that it beats, and the last throw is lit.
void draw_ring(Canvas& canvas, Rect area, const rps::Moves& moves, const std::optional<rps::Throw>& last);

/// The first player's colour, the second's, or neither for a tie.
Colour colour_of(rps::Result result, const Theme& theme);

/// "3 moves".
std::string describe(const rps::Moves& moves);

}  // namespace monty
