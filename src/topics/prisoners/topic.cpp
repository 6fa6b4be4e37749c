#include "activities/topic.h"

namespace monty {

namespace staged {
StageKind prisoners_stage();
}  // namespace staged

Topic prisoners_topic() {
  return staged_topic(
      {.id = "prisoners",
       .card = {Idea::evidence, "Does the warden's word help you?", {"card-prisoners"}},
       .ballot = {{{"third", "1 in 3"}, {"half", "1 in 2"}, {"two-thirds", "2 in 3"}}},
       .stage = staged::prisoners_stage(),
       .pooling =
           {.events = {{{"pardoned", "Pardoned", "The asker is pardoned", "pardon pardons"}, is_true}},
            .finding =
                translatable_plural("In one group, the prisoner who asked was pardoned {share} of the time",
                                    "Across {count} groups, the prisoner who asked was pardoned {share} of the time"),
            .instructions = {{"die",
                              "One of you is the warden, and draws the pardon in secret. Play until 20 trials count."},
                             {"tally", "Count how often the prisoner who asks is the one pardoned."}}},
       .sampled = {translatable("Each ball is one sample's share of pardons for the one who asks."),
                   translatable("Share of pardons for the one who asks, in each sample")}});
}

}  // namespace monty
