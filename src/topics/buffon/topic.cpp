#include "activities/topic.h"

#include "core/messages.h"
#include "stage/plain_rulebook.h"
#include "topics/buffon/model/model.h"

namespace monty {

SceneKind buffon_scene();

namespace {

/// An estimate of π would do badly here: it divides by the crossings, and a small sample may have none.
Measure needles_crossing(const Model& model, const Checkpoint& checkpoint) {
  Measure crossing =
      share("crossing", trc("of needles", "Crossing"), {{checkpoint.counts["crossings"], checkpoint.trials}});
  crossing.exact = model.answers().front().exact;
  return crossing;
}

std::vector<SceneKind> buffon_scenes(const Topic& topic) { return {buffon_scene(), samples_scene(topic)}; }

}  // namespace

Topic buffon_topic() {
  return {.id = "buffon",
          .label = translatable("Needles"),
          .noun = {translatable_plural("{count} needle", "{count} needles"), translatable("needles")},
          .card = {Idea::measuring, translatable("How many needles cross a line?"), {"card-buffon"}},
          .experiment = &buffon::experiment(),
          .rulebook = &plain_rulebook<buffon::experiment>(),
          .sampled = {.ball = translatable("Each ball is one sample's share of needles that cross a line."),
                      .axis = translatable("Share of needles that cross a line, in each sample"),
                      .measure = needles_crossing},
          .scenes = buffon_scenes};
}

}  // namespace monty
