// The topics' models, which link without any drawing.
#include "experiment/experiment.h"
#include "experiment/program/ready_made.h"
#include "topics/list.h"

#define MONTY_SKIP(folder)
#define MONTY_DECLARE_EXPERIMENT(folder) \
  namespace folder {                     \
  const Experiment& experiment();        \
  }
#define MONTY_DECLARE_EXAMPLE(folder) Example folder##_example();
#define MONTY_EXPERIMENT(folder) &folder::experiment(),
#define MONTY_EXAMPLE(folder) folder##_example(),

namespace monty {

MONTY_TOPICS(MONTY_DECLARE_EXPERIMENT, MONTY_DECLARE_EXAMPLE, MONTY_SKIP)

const std::vector<const Experiment*>& experiments() {
  static const std::vector<const Experiment*> all{MONTY_TOPICS(MONTY_EXPERIMENT, MONTY_SKIP, MONTY_SKIP)};
  return all;
}

std::vector<Example> examples_of_topics() { return {MONTY_TOPICS(MONTY_SKIP, MONTY_EXAMPLE, MONTY_SKIP)}; }

}  // namespace monty
