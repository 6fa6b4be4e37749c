// Rock paper scissors, as the commands and the scenes take an experiment.
#pragma once

#include "experiments/experiment.h"

namespace monty::rps {

const Experiment& experiment();

}  // namespace monty::rps
