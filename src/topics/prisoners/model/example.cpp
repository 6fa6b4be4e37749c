#include "core/messages.h"
#include "experiment/program/ready_made.h"

namespace monty {

Example prisoners_example() {
  return {.name = "prisoners",
          .label = translatable("Three prisoners"),
          .story = translatable("The warden names one who is not pardoned")};
}

}  // namespace monty
