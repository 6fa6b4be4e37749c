#include "activities/topic.h"

#include "core/messages.h"
#include "topics/builder/model/program.h"

namespace monty {

SceneKind builder_scene();

namespace {

std::vector<SceneKind> builder_scenes(const Topic& /*topic*/) { return {builder_scene()}; }

}  // namespace

Topic builder_topic() {
  return {.id = "builder",
          .label = translatable("Builder"),
          .card = {Idea::making, translatable("Coins, dice, a spinner or an urn, with no code"), {"card-builder"}},
          .experiment = &builder::experiment(),
          .scenes = builder_scenes};
}

}  // namespace monty
