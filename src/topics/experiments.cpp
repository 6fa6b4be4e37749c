// The list of experiments.
#include "experiment/experiment.h"

// Each names a folder, whose namespace has the function `experiment`.
#define MONTY_EXPERIMENTS(EXPERIMENT) \
  EXPERIMENT(doors)                   \
  EXPERIMENT(pi)                      \
  EXPERIMENT(rps)                     \
  EXPERIMENT(buffon)                  \
  EXPERIMENT(area)

namespace monty {

#define MONTY_DECLARE(folder)     \
  namespace folder {              \
  const Experiment& experiment(); \
  }
MONTY_EXPERIMENTS(MONTY_DECLARE)

const std::vector<const Experiment*>& experiments() {
#define MONTY_LIST(folder) &folder::experiment(),
  static const std::vector<const Experiment*> all{MONTY_EXPERIMENTS(MONTY_LIST)};
  return all;
}

}  // namespace monty
