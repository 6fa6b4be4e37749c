#include "core/messages.h"
#include "experiment/program/ready_made.h"

namespace monty {

Example boxes_example() {
  return {.name = "boxes",
          .label = translatable("Three boxes"),
          .story = translatable("Bertrand's boxes: one coin is gold. Is the other?")};
}

}  // namespace monty
