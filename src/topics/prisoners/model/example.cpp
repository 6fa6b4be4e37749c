#include "experiment/program/ready_made.h"

namespace monty {

Example prisoners_example() {
  return {.name = "prisoners", .label = "Three prisoners", .story = "The warden names one who is not pardoned"};
}

}  // namespace monty
