#include "core/messages.h"
#include "experiment/program/ready_made.h"
#include "topics/birthday/model/formula.h"

namespace monty {

Example birthday_example() {
  return {.name = "birthday",
          .label = translatable("Birthdays"),
          .story = translatable("Whether two people in a room share a birthday"),
          .limits = {{"PEOPLE", 1, 400, {2, 100}}},
          .formula = [](const python::Experiment& program) {
            return shared_birthdays(static_cast<int>(count_of(program, "PEOPLE")), 365);
          }};
}

}  // namespace monty
