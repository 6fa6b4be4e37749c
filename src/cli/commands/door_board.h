// The terminal game's pictures: closed doors, and prizes put into them by the insertion rule. They need no OpenGL.
#pragma once

#include <map>
#include <vector>

#include "picture/insert.h"

namespace monty::cli {

struct DoorBoard {
  Image image;
  std::vector<Doorway> doorways;
};

/// What stands in each open door.
using Prizes = std::map<int, const Picture*>;

/// The course's picture for three doors, and numbered rows of its door for more.
DoorBoard built_in_board(int doors);

/// Shrunk to fit, if need be. Shrinking blurs a door into its outline, so the outlines are drawn again.
DoorBoard fitted(const DoorBoard& board, int width, int height);

Image with_prizes(const DoorBoard& board, const Prizes& prizes);

}  // namespace monty::cli
