// Wins, ties and losses as three large numbers over one divided bar.
#pragma once

#include "draw/canvas.h"
#include "topics/rps/model/match.h"

namespace monty {

void draw_score(Canvas& canvas, Rect area, const rps::Score& score, const std::array<std::string, 2>& names);

}  // namespace monty
