#include "activities/topic.h"

#include "core/messages.h"
#include "stage/plain_rulebook.h"
#include "topics/area/model/model.h"

namespace monty {

SceneKind area_scene();
SceneKind area_samples_scene(const Topic& topic);

namespace {

std::vector<SceneKind> area_scenes(const Topic& topic) { return {area_scene(), area_samples_scene(topic)}; }

}  // namespace

Topic area_topic() {
  return {.id = "area",
          .label = translatable("Area"),
          .noun = {translatable_plural("{count} dot", "{count} dots"), translatable("dots")},
          .card = {Idea::measuring, translatable("How much lies under a curve?"), {"card-area"}},
          .experiment = &area::experiment(),
          .rulebook = &plain_rulebook<area::experiment>(),
          .sampled = {.ball = translatable("Each ball is one sample's estimate of the area."),
                      .axis = translatable("Estimate of the area, in each sample"),
                      .measure = first_measure},
          .scenes = area_scenes};
}

}  // namespace monty
