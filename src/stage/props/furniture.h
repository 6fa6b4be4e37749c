// What the sets of the games of chance are furnished with: a wooden case and brass plates.
#pragma once

#include <cstdint>
#include <string_view>

#include "draw/canvas.h"
#include "stage/set.h"

namespace monty::staged {

inline constexpr Colour dark_wood = rgb(0x4a2a14);

inline bool has_scenery(const Canvas& canvas) { return canvas.theme().scenery != nullptr; }
/// Paint on a set, which in print is ink.
inline Colour paint_or(const Canvas& canvas, Colour paint, Colour ink) { return has_scenery(canvas) ? paint : ink; }

/// From −1 to 1, and the same for the same number. It keeps things from lying too neatly, and decides nothing.
double untidiness(std::uint64_t number);

/// A wooden case no wider than `aspect` times its height, standing in a room if there is space for one. The host
/// stands by if there is space for him too. Returns its lining.
Rect draw_case(Canvas& canvas, Rect area, double aspect, Colour lining);

/// An open cabinet for things to pile up in: a wall between two posts, a brass rail along its top, and the shelf.
void draw_shelf(Canvas& canvas, Rect wall, Rect shelf);

/// As wide as its words need, in the middle of `area`.
void draw_nameplate(Canvas& canvas, std::string_view words, Rect area);

}  // namespace monty::staged
