#include "activities/samples/samples.h"

#include "activities/staged/scenes.h"
#include "activities/topic.h"
#include "experiment/program/model.h"

namespace monty {

Measure first_measure(const Model& model, const Checkpoint& checkpoint) { return model.measures(checkpoint).front(); }

SceneKind samples_scene(const Topic& topic) {
  const SceneKind kind = topic.scene_kind("-samples", "Samples");
  const auto& [what, measure, size, colour] = topic.sampled;
  sampling::Sampling sampling{kind.name, topic.noun, what, size, colour};
  sampling.source = [&topic](const Settings& settings) {
    const Seed seed = read_seed(settings);
    if (topic.sampled.measure != nullptr)
      return sampling::source_of(topic.experiment->model(settings), seed, topic.sampled.measure);
    return sampling::source_of(
        topic.example != nullptr ? topic.example->program(settings) : own::read_program(settings), seed);
  };
  if (const Example* example = topic.example)
    sampling.rules = [example](const Settings& settings) {
      return staged::rules_of(*example, example->program(settings));
    };
  return sampling::scene_of(kind, std::move(sampling));
}

}  // namespace monty
