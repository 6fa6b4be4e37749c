// What the sets of the games of chance are furnished with: a wooden case, brass plates, and dials.
#pragma once

#include <span>
#include <string_view>

#include "draw/canvas.h"
#include "scenes/unit/stage.h"

namespace monty::unit {

inline constexpr Colour cream = rgb(0xfffdf6);
inline constexpr Colour lamplight = rgb(0xffd970);
inline constexpr Colour dark_wood = rgb(0x4a2a14);

inline bool has_scenery(const Canvas& canvas) { return canvas.theme().scenery != nullptr; }
/// Paint on a set, which in print is ink.
inline Colour paint_or(const Canvas& canvas, Colour paint, Colour ink) { return has_scenery(canvas) ? paint : ink; }

/// From −1 to 1, and the same for the same number. It keeps things from lying too neatly, and decides nothing.
double untidiness(std::uint64_t number);

/// On whole pixels, which is by far the quickest way to cover much of the stage.
void fill_flat(Canvas& canvas, Rect area, Colour colour);

/// A wooden case no wider than `aspect` times its height, standing in a room if there is space for one. The host
/// stands by if there is space for him too. Returns its lining.
Rect draw_case(Canvas& canvas, Rect area, double aspect, Colour lining);

/// As wide as its words need, in the middle of `area`.
void draw_nameplate(Canvas& canvas, std::string_view words, Rect area);

/// A parameter that is set by sliding a brass knob from side to side.
struct Dial {
  std::string_view parameter;
  std::string_view name;
  double low = 0;
  double high = 1;
  double notch = 1;  ///< Less than 1 for a chance, which is shown in per cent
};

/// It needs a height of `fingertip`.
void draw_dial(Canvas& canvas, Rect area, const Dial& dial, const Setup& setup, Colour ink);
/// Carries out the move if it is that of one of these dials.
bool turn_dial(std::string_view move, std::span<const Dial> dials, std::string_view experiment, Settings& settings);

}  // namespace monty::unit
