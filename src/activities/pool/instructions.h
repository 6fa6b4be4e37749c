// What the groups need on the board while they play.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "draw/canvas.h"

namespace monty {

struct Instruction {
  std::string_view picture;
  std::string words;
};

void draw_instructions(Canvas& canvas, Rect area, const std::vector<Instruction>& steps);

}  // namespace monty
