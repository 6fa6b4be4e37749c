// Pi, as the commands and the scenes take an experiment.
#pragma once

#include "experiment/experiment.h"

namespace monty::pi {

const Experiment& experiment();

}  // namespace monty::pi
