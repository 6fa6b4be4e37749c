#include "activities/topic.h"

namespace monty {

namespace unit {
StageKind streaks_stage();
SceneKind streaks_row_scene();
}  // namespace unit

namespace {

bool is_long_run(std::int64_t run, const python::Experiment& /*program*/) { return run >= 5; }

/// A student makes up a row after the vote, and before seeing a real one.
std::vector<SceneKind> streaks_scenes(const Topic& topic) {
  std::vector<SceneKind> scenes = staged_scenes(topic);
  scenes.insert(scenes.begin() + 1, unit::streaks_row_scene());
  return scenes;
}

}  // namespace

Topic streaks_topic() {
  return staged_topic(
      {.id = "streaks",
       .noun = "row",
       .nouns = "rows",
       .card = {Idea::randomness, "Can you fake a row of coins?", {"card-streaks"}},
       .ballot = {{{"unlikely", "Unlikely"}, {"evens", "About evens"}, {"likely", "Likely"}}},
       .stage = unit::streaks_stage(),
       .pooling = {.events = {{{"long", "Run of 5+", "A run of 5 or more", "run streak streaks"}, is_long_run}},
                   .finding = "{}, {} of rows had a run of five or more",
                   .instructions = {{"die",
                                     "Toss a row of coins, and find its longest run of either face. Do that 10 times."},
                                    {"tally", "Count the rows whose longest run is five or more."}}},
       .sampled = {"mean longest run"},
       .scenes = streaks_scenes});
}

}  // namespace monty
