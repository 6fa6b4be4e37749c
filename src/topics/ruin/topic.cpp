#include "activities/topic.h"

namespace monty {

namespace staged {
StageKind ruin_stage();
}  // namespace staged

Topic ruin_topic() {
  return staged_topic(
      {.id = "ruin",
       .noun = {translatable_plural("{count} gambler", "{count} gamblers"), translatable("gamblers")},
       .card = {Idea::adding_up, "Will you reach your goal, or go broke?", {"card-ruin"}},
       .ballot = {{{"low", "Less than half"}, {"middle", "Half"}, {"high", "More than half"}}},
       .stage = staged::ruin_stage(),
       .pooling = {.events = {{{"goal", "Goal", "Reached the goal", "goals"}, is_true}},
                   .finding = translatable_plural("In one group, {share} of gamblers reached the goal",
                                                  "Across {count} groups, {share} of gamblers reached the goal"),
                   .instructions =
                       {{"die", "Bet one coin at a time, until you reach the goal or have nothing. Do that 10 times."},
                        {"tally", "Count how often you reach the goal."}}},
       .sampled = {translatable("Each ball is one sample's share of gamblers who reach the goal."),
                   translatable("Share of gamblers who reach the goal, in each sample")}});
}

}  // namespace monty
