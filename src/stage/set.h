// The place where a game is played: a wall, a floor, curtains and lights. In print there is only a line to stand on.
#pragma once

#include "draw/canvas.h"

namespace monty {

struct Set {
  Rect wall;   ///< The room for doors, which stand on its lower edge
  Rect floor;  ///< In front of them
};

inline constexpr Colour brass = rgb(0xf2b229);
inline constexpr Colour ivory = rgb(0xfffdf6);
inline constexpr Colour lamplight = rgb(0xffd970);

/// On whole pixels, edge by edge, so that neighbours meet exactly. It is by far the quickest way to cover the stage.
void fill_flat(Canvas& canvas, Rect area, Colour colour);

/// The whole theatre, which spreads from the foot of `area` to the top and sides of the canvas. The sign is for the
/// headline.
Set draw_theatre(Canvas& canvas, Rect area, bool with_sign);

/// Just a piece of wall and floor, within `area`.
Set draw_alcove(Canvas& canvas, Rect area, double floor_depth);

/// A spotlight's beam from above the set, down to where this door stands.
void draw_beam(Canvas& canvas, const Set& set, Rect door, double strength);

/// On the floor, under something that stands at `foot`.
void draw_shadow(Canvas& canvas, Point foot, double width);

/// A row of light bulbs, with one at each end.
void draw_bulbs(Canvas& canvas, Point from, Point to, double radius);

}  // namespace monty
