// How the scenes that run a program, the builder's too, say what its trials came to.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "experiment/experiment.h"
#include "python/python.h"

namespace monty::program {

/// "36 trials", or "30 trials that count" where some of `all` do not.
std::string trials_text(std::uint64_t counting, std::uint64_t all);

/// A program's numbers may be of any size, so their standard error sets the decimals, and not the count of trials.
std::string rounded_text(double value, double error);
/// The same for a measure that is a mean, or "?" before there is one.
std::string rounded_mean(const Measure& measure);

/// The share or the mean that sums a run up, and then its true value if `exact` is not null. Empty with neither.
std::string finding_text(const Checkpoint& checkpoint, const python::Solution* exact,
                         const std::function<std::string(const python::Datum&)>& outcome_name);

}  // namespace monty::program
