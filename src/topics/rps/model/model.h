// Rock paper scissors, as the commands and the scenes take an experiment.
#pragma once

#include "experiment/experiment.h"

namespace monty::rps {

const Experiment& experiment();

}  // namespace monty::rps
