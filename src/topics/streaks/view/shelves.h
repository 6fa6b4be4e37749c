// Why long runs are usual: a row is cut into its runs, which go onto a shelf for each length.
#pragma once

#include "activities/staged/stage.h"

namespace monty::staged::streaks {

inline constexpr Setting run_length{
    "run-length",
    translatable("Run asked about"),
    Setting::Kind::count,
    "",
    translatable("The run that the class votes on and counts. Default: one that about half the rows have"),
    2,
    10};

/// The length that the class votes on and counts. No row has a run longer than itself, so that is never asked.
int length_in_question(const Setup& setup);

std::string row_of(const Trial& trial);

/// A real row, of a fixed seed so that every class sees the same. Of the first few whose longest run is of the usual
/// length, it is the nearest to the average.
std::string typical_row(const python::Experiment& program, int tosses);

/// The exact chance of a run at least this long.
Fraction chance_of_run(const python::Solution& exact, int length);

/// Step 1 cuts the row up, step 2 sorts its runs, and step 3 gives the chance of each length.
void draw_shelves(Canvas& canvas, Rect velvet, std::string_view row, int asked, const Step& step);

}  // namespace monty::staged::streaks
