#include "activities/topic.h"

#include <fmt/core.h>

#include "core/messages.h"
#include "topics/streaks/view/shelves.h"

namespace monty {

namespace staged {
StageKind streaks_stage();
SceneKind streaks_row_scene();
}  // namespace staged

namespace {

/// A student makes up a row after the vote, and before seeing a real one.
std::vector<SceneKind> streaks_scenes(const Topic& topic) {
  std::vector<SceneKind> scenes = staged_scenes(topic);
  scenes.insert(scenes.begin() + 1, staged::streaks_row_scene());
  return scenes;
}

ClassPlan counting_runs(const staged::Setup& setup) {
  const int tosses = setup.whole("TOSSES");
  const int length = staged::streaks::length_counted(setup);
  return {
      .events = {{{length == staged::streaks::long_run ? "long" : fmt::format("run{}", length),
                   translatable("Run of {length}+"), translatable("A run of {length} or more"), "run streak streaks",
                   length},
                  [length](std::int64_t run) { return run >= length; }}},
      .finding = translatable_plural("In one group, {share} of rows had a run of {length} or more",
                                     "Across {count} groups, {share} of rows had a run of {length} or more"),
      .instructions = {{"die",
                        trn("Toss a row of {count} coin, and find its longest run of either face. Do that 10 times.",
                            "Toss a row of {count} coins, and find its longest run of either face. Do that 10 times.",
                            tosses)},
                       {"tally", tr("Count the rows whose longest run is {length} or more.", length)}},
      .rule = trn("A run of {length} or more in {count} toss of a fair coin",
                  "A run of {length} or more in {count} tosses of a fair coin", tosses, length)};
}

}  // namespace

Topic streaks_topic() {
  return staged_topic({.id = "streaks",
                       .noun = {translatable_plural("{count} row", "{count} rows"), translatable("rows")},
                       .card = {Idea::randomness, translatable("Can you fake a row of coins?"), {"card-streaks"}},
                       .ballot = {{{"unlikely", translatable("Unlikely")},
                                   {"evens", translatable("About evens")},
                                   {"likely", translatable("Likely")}}},
                       .stage = staged::streaks_stage(),
                       .pooling = {.plan = counting_runs},
                       .sampled = {.ball = translatable("Each ball is one sample's mean longest run."),
                                   .axis = translatable("Mean longest run, in each sample")},
                       .scenes = streaks_scenes});
}

}  // namespace monty
