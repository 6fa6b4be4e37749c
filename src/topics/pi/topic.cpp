#include "activities/topic.h"

#include <numbers>

#include "core/messages.h"
#include "topics/pi/model/estimate.h"
#include "topics/pi/model/model.h"

namespace monty {

SceneKind pi_scene();
SceneKind pi_compare_scene();
SceneKind circle_scene();

namespace {

Measure dots_inside(const Model& /*model*/, const Checkpoint& checkpoint) {
  Measure inside =
      share("inside", tr("Inside"), {{checkpoint.counts[pi::name(pi::Method::random)], checkpoint.trials}});
  inside.exact.emplace(std::numbers::pi / 4, "π/4");
  return inside;
}

std::vector<SceneKind> pi_scenes(const Topic& topic) {
  SceneKind samples = samples_scene(topic);
  // Only random dots scatter by chance.
  std::erase(samples.settings, &pi::setting::method);
  return {pi_scene(), pi_compare_scene(), samples, circle_scene()};
}

}  // namespace

Topic pi_topic() {
  return {.id = "pi",
          .label = translatable("Pi"),
          .noun = {translatable_plural("{count} dot", "{count} dots"), translatable("dots")},
          .card = {Idea::measuring, translatable("Can random dots find π?"), {"card-pi"}},
          .experiment = &pi::experiment(),
          .sampled = {.ball = translatable("Each ball is one sample's share of dots inside the circle."),
                      .axis = translatable("Share of dots inside the circle, in each sample"),
                      .measure = dots_inside,
                      .colour = &Theme::inside},
          .scenes = pi_scenes};
}

}  // namespace monty
