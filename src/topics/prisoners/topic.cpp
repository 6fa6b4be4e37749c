#include "activities/topic.h"

#include "core/messages.h"

namespace monty {

namespace staged {
StageKind prisoners_stage();
}  // namespace staged

namespace {

ClassPlan counting_pardons(const staged::Setup& /*setup*/) {
  return {
      .events = {{{"pardoned", translatable("Pardoned"), translatable("The asker is pardoned"), "pardon pardons"},
                  is_true}},
      .finding = translatable_plural("In one group, the prisoner who asked was pardoned {share} of the time",
                                     "Across {count} groups, the prisoner who asked was pardoned {share} of the time"),
      .instructions = {
          {"die", tr("One of you is the warden, and draws the pardon in secret. Play until 20 trials count.")},
          {"tally", tr("Count how often the prisoner who asks is the one pardoned.")}}};
}

}  // namespace

Topic prisoners_topic() {
  return staged_topic(
      {.id = "prisoners",
       .card = {Idea::evidence, translatable("Does the warden's word help you?"), {"card-prisoners"}},
       .ballot = {{{"third", translatable("1 in 3")},
                   {"half", translatable("1 in 2")},
                   {"two-thirds", translatable("2 in 3")}}},
       .stage = staged::prisoners_stage(),
       .pooling = {.plan = counting_pardons},
       .sampled = {.ball = translatable("Each ball is one sample's share of pardons for the one who asks."),
                   .axis = translatable("Share of pardons for the one who asks, in each sample")}});
}

}  // namespace monty
