#include "core/messages.h"
#include "experiment/program/ready_made.h"

namespace monty {

Example medical_test_example() {
  return {.name = "medical-test",
          .label = translatable("Medical test"),
          .story = translatable("A test comes back positive. Is the patient ill?"),
          .limits = {
              {.name = "ILL", .track = {0.001, 1, true}}, {"SENSITIVITY"}, {.name = "FALSE_ALARM", .track = {0, 0.2}}}};
}

}  // namespace monty
