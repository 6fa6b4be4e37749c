#include "activities/topic.h"

#include "core/messages.h"

namespace monty {

namespace staged {
StageKind ruin_stage();
}  // namespace staged

Topic ruin_topic() {
  return staged_topic(
      {.id = "ruin",
       .noun = {translatable_plural("{count} gambler", "{count} gamblers"), translatable("gamblers")},
       .card = {Idea::adding_up, translatable("Will you reach your goal, or go broke?"), {"card-ruin"}},
       .ballot = {{{"low", translatable("Less than half")},
                   {"middle", translatable("Half")},
                   {"high", translatable("More than half")}}},
       .stage = staged::ruin_stage(),
       .pooling = {.events = {{{"goal", translatable("Goal"), translatable("Reached the goal"), "goals"}, is_true}},
                   .finding = translatable_plural("In one group, {share} of gamblers reached the goal",
                                                  "Across {count} groups, {share} of gamblers reached the goal"),
                   .instructions =
                       {{"die",
                         translatable(
                             "Bet one coin at a time, until you reach the goal or have nothing. Do that 10 times.")},
                        {"tally", translatable("Count how often you reach the goal.")}}},
       .sampled = {.ball = translatable("Each ball is one sample's share of gamblers who reach the goal."),
                   .axis = translatable("Share of gamblers who reach the goal, in each sample")}});
}

}  // namespace monty
