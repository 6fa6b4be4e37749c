// Finds the doors in a drawing, or says that it cannot.
#pragma once

#include <vector>

#include "picture/insert.h"

namespace monty {

/// The doors' insides, left to right and row by row, with the blended pixels at their edges but none of the outline.
/// Empty when unsure, as for a photograph: a wrong guess would be worse than asking.
std::vector<Doorway> find_doors(const Image& image);

}  // namespace monty
