#include "experiment/program/ready_made.h"

namespace monty {

Example boxes_example() {
  return {.name = "boxes", .label = "Three boxes", .story = "Bertrand's boxes: one coin is gold. Is the other?"};
}

}  // namespace monty
