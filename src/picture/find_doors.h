// Finds the doors in a drawing, or says that it cannot.
//
// 1. It lists every patch that lines enclose, at many levels of darkness, and joins those parted only by a rail or a
//    plank line. Each is made convex, so that knobs, numerals and panels belong to their door.
// 2. It keeps those with upright sides, a flat foot, a square, rounded or arched top, and an edge all round, and moves
//    each out over the blended pixels until it meets the core of the outline.
// 3. The largest set that match in size wins. Of a door and its frame, it takes the door.
#pragma once

#include <vector>

#include "picture/insert.h"

namespace monty {

/// The doors' insides, left to right and row by row, with the blended pixels at their edges but none of the outline.
/// Empty when unsure, as for a photograph: a wrong guess would be worse than asking.
std::vector<Doorway> find_doors(const Image& image);

}  // namespace monty
