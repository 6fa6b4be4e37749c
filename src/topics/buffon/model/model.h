// Buffon's needle, as the commands and the scene take an experiment.
#pragma once

#include "experiment/experiment.h"

namespace monty::buffon {

const Experiment& experiment();

/// In the units of `board`.
std::uint64_t read_length(const Settings& settings);

}  // namespace monty::buffon
