// The histogram of a program's outcomes.
#pragma once

#include "draw/charts/histogram.h"
#include "experiment/program/digest.h"
#include "formats/sheets/csv.h"

namespace monty::program {

/// A solution adds the chances, and columns for likely outcomes that have yet to come.
Histogram histogram_of(const Digest& digest, const python::Solution* solution);

/// A row for each column that has a count.
Table histogram_data(Histogram histogram);

}  // namespace monty::program
