// The doors, as the commands and the scenes take an experiment.
#pragma once

#include "experiment/experiment.h"

namespace monty::doors {

const Experiment& experiment();

}  // namespace monty::doors
