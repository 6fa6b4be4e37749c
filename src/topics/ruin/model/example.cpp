#include "core/messages.h"
#include "experiment/program/ready_made.h"

namespace monty {
namespace {

std::uint64_t goal_of(const python::Experiment& program) { return count_of(program, "GOAL"); }

}  // namespace

Example ruin_example() {
  return {.name = "ruin",
          .label = translatable("Gambler's ruin"),
          .story = translatable("Whether a gambler reaches her goal before she is broke"),
          .limits = {
              {"START", 0, 200, {1, 20}, goal_of, translatable("out of range; use at most {most}, which is the goal")},
              {"GOAL", 1, 200, {2, 50}},
              {"WIN"}}};
}

}  // namespace monty
