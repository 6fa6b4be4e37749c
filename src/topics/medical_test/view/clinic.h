// The clinic: a wall with windows, the arch in which people are tested, and a floor for the crowd.
#pragma once

#include "topics/medical_test/view/crowd.h"

namespace monty::staged {

struct Clinic {
  Rect wall;
  Rect arch;
  Rect floor;  ///< The part of it that is free for the crowd
};

/// The wall takes `wall_share` of the height.
Clinic draw_clinic(Canvas& canvas, Rect area, double wall_share);

/// Puts a result on the arch's screen.
void draw_result(Canvas& canvas, const Clinic& clinic, bool positive);

/// When a visit comes to the result, to the truth, and to the walk away.
inline constexpr double visit_is_told = 0.42;
inline constexpr double visit_shows_illness = 0.6;
inline constexpr double visit_leaves = 0.78;

/// Someone who walks in, is tested, and goes to stand at `place`, as `acted` goes from 0 to 1. Whether they are ill
/// shows only after the result.
void draw_visit(Canvas& canvas, const Clinic& clinic, Patient patient, std::size_t index, double acted, Point place,
                double height_there);

}  // namespace monty::staged
