// Why the balls make a bell: more paths lead to the middle.
#pragma once

#include "activities/staged/stage.h"

namespace monty::staged::galton {

/// How many paths take `rights` steps to the right in so many rows. It is exact up to 50 rows.
double paths_to(int rows, int rights);
/// "252", or past a million million "1.0e+29".
std::string count_text(double paths);

/// Step 1 follows one path, step 2 counts the paths to each peg, and step 3 fills the bins. `bin` is the example.
void draw_paths(Canvas& canvas, Rect lining, int rows, double right, int bin, const Step& step);

}  // namespace monty::staged::galton
