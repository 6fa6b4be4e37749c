#include "activities/topic.h"

#include "activities/staged/subject.h"
#include "core/messages.h"
#include "experiment/program/model.h"

namespace monty {

SceneKind own_play_scene();
SceneKind own_simulate_scene();
SceneKind own_explain_scene();

namespace {

std::vector<SceneKind> own_scenes(const Topic& topic) {
  return {own_play_scene(), own_simulate_scene(), own_explain_scene(), samples_scene(topic)};
}

}  // namespace

Topic own_topic() {
  return {.id = "own",
          .label = translatable("Your own"),
          .card = {Idea::making, translatable("Any experiment, written in Python"), {"card-code"}},
          .experiment = &program::experiment(),
          .rulebook = program::program_scene({}).rulebook,
          .scenes = own_scenes};
}

}  // namespace monty
