#include "core/messages.h"
#include "experiment/program/ready_made.h"

namespace monty {
namespace {

/// Up to this sum, the solver has the answer in about a second.
std::uint64_t most_dice(const python::Experiment& program) { return 2000 / count_of(program, "SIDES"); }

}  // namespace

Example dice_example() {
  return {.name = "dice",
          .label = translatable("Dice"),
          .story = translatable("The sum of several dice"),
          .limits = {{"DICE",
                      1,
                      100,
                      {1, 12},
                      most_dice,
                      translatable("out of range; use at most {most}, so that the sum is at most 2,000")},
                     {"SIDES", 2, 100, {2, 20}}}};
}

}  // namespace monty
