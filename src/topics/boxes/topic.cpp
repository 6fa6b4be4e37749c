#include "activities/topic.h"

#include "core/messages.h"

namespace monty {

namespace staged {
StageKind boxes_stage();
}  // namespace staged

namespace {

ClassPlan counting_gold(const staged::Setup& /*setup*/) {
  return {
      .events = {{{"gold", translatable("Gold"), translatable("The other is gold")}, is_true}},
      .finding = translatable_plural("In one group, the other coin was gold too {share} of the time",
                                     "Across {count} groups, the other coin was gold too {share} of the time"),
      .instructions = {
          {"die",
           tr("Pick a box and draw a coin. If it is silver, start again. Go on until you have drawn gold 20 times.")},
          {"tally", tr("Count how often the other coin in the box is gold too.")}}};
}

}  // namespace

Topic boxes_topic() {
  return staged_topic(
      {.id = "boxes",
       .noun = {translatable_plural("{count} draw", "{count} draws"), translatable("draws")},
       .card = {Idea::evidence, translatable("One coin is gold. Is the other?"), {"card-boxes"}},
       .ballot = {{{"1/3", translatable("1 in 3")}, {"1/2", translatable("1 in 2")}, {"2/3", translatable("2 in 3")}}},
       .stage = staged::boxes_stage(),
       .pooling = {.plan = counting_gold,
                   .noun = {translatable_plural("{count} gold draw", "{count} gold draws"),
                            translatable("gold draws")}},
       .sampled = {.ball = translatable("Each ball is one sample's share of gold coins whose partner is gold."),
                   .axis = translatable("Share of gold coins whose partner is gold, in each sample")}});
}

}  // namespace monty
