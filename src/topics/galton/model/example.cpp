#include "core/messages.h"
#include "experiment/program/ready_made.h"

namespace monty {

Example galton_example() {
  return {.name = "galton",
          .label = translatable("Galton board"),
          .story = translatable("Where a ball lands after bouncing down the pegs"),
          .limits = {{"ROWS", 1, 100, {1, 24}}, {"RIGHT"}}};
}

}  // namespace monty
