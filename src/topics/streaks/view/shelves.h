// Why long runs are usual: a row is cut into its runs, which go onto a shelf for each length.
#pragma once

#include "activities/staged/stage.h"

namespace monty::staged::streaks {

inline constexpr Setting run_length{
    "run-length",
    translatable("Run asked about"),
    Setting::Kind::count,
    "",
    translatable("The run that the class votes on and counts. Default: the window starts with 5"),
    2,
    10};

/// The run of the column `long`.
inline constexpr int long_run = 5;

/// The length that the class votes on, and the one that it counts. `run_length` sets both. Without it they differ, 4
/// and 5 in 20 tosses, since that is what stored figures, links and lessons mean by leaving it out.
int length_in_question(const Setup& setup);
int length_counted(const Setup& setup);

std::string row_of(const Trial& trial);

/// A real row, of a fixed seed so that every class sees the same. Of the first few whose longest run is of the usual
/// length, it is the nearest to the average.
std::string typical_row(const python::Experiment& program, int tosses);

/// The exact chance of a run at least this long.
Fraction chance_of_run(const python::Solution& exact, int length);

/// Step 1 cuts the row up, step 2 sorts its runs, and step 3 gives the chance of each length.
void draw_shelves(Canvas& canvas, Rect velvet, std::string_view row, int asked, const Step& step);

}  // namespace monty::staged::streaks
