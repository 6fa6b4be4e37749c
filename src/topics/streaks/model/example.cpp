#include "core/messages.h"
#include "experiment/program/ready_made.h"
#include "topics/streaks/model/formula.h"

namespace monty {

Example streaks_example() {
  return {.name = "streaks",
          .label = translatable("Streaks"),
          .story = translatable("The longest run in a row of tosses"),
          .limits = {{"TOSSES", 1, 200, {5, 200}}},
          .formula = [](const python::Experiment& program) {
            return longest_runs(static_cast<int>(count_of(program, "TOSSES")));
          }};
}

}  // namespace monty
