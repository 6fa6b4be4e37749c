#include "activities/topic.h"

#include "core/messages.h"
#include "topics/rps/model/model.h"

namespace monty {

SceneKind rps_play_scene();
SceneKind rps_simulate_scene();

namespace {

std::vector<SceneKind> rps_scenes(const Topic& /*topic*/) { return {rps_play_scene(), rps_simulate_scene()}; }

}  // namespace

Topic rps_topic() {
  return {.id = "rps",
          .label = translatable("Rock paper scissors"),
          .card = {Idea::randomness, translatable("Can you keep a machine guessing?"), {"rock", "paper", "scissors"}},
          .experiment = &rps::experiment(),
          .scenes = rps_scenes};
}

}  // namespace monty
