#include "activities/topic.h"

#include "core/messages.h"

namespace monty {

namespace staged {
StageKind streaks_stage();
SceneKind streaks_row_scene();
}  // namespace staged

namespace {

bool is_long_run(std::int64_t run, const python::Experiment& /*program*/) { return run >= 5; }

/// A student makes up a row after the vote, and before seeing a real one.
std::vector<SceneKind> streaks_scenes(const Topic& topic) {
  std::vector<SceneKind> scenes = staged_scenes(topic);
  scenes.insert(scenes.begin() + 1, staged::streaks_row_scene());
  return scenes;
}

}  // namespace

Topic streaks_topic() {
  return staged_topic(
      {.id = "streaks",
       .noun = {translatable_plural("{count} row", "{count} rows"), translatable("rows")},
       .card = {Idea::randomness, translatable("Can you fake a row of coins?"), {"card-streaks"}},
       .ballot = {{{"unlikely", translatable("Unlikely")},
                   {"evens", translatable("About evens")},
                   {"likely", translatable("Likely")}}},
       .stage = staged::streaks_stage(),
       .pooling =
           {.events = {{{"long", translatable("Run of 5+"), translatable("A run of 5 or more"), "run streak streaks"},
                        is_long_run}},
            .finding = translatable_plural("In one group, {share} of rows had a run of five or more",
                                           "Across {count} groups, {share} of rows had a run of five or more"),
            .instructions = {{"die",
                              translatable(
                                  "Toss a row of coins, and find its longest run of either face. Do that 10 times.")},
                             {"tally", translatable("Count the rows whose longest run is five or more.")}}},
       .sampled = {.ball = translatable("Each ball is one sample's mean longest run."),
                   .axis = translatable("Mean longest run, in each sample")},
       .scenes = streaks_scenes});
}

}  // namespace monty
