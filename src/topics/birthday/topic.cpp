#include "activities/topic.h"

namespace monty {

namespace staged {
StageKind birthday_stage();
}  // namespace staged

Topic birthday_topic() {
  return staged_topic(
      {.id = "birthday",
       .noun = {translatable_plural("{count} party", "{count} parties"), translatable("parties")},
       .card = {Idea::randomness, "Do two of you share a birthday?", {"card-birthday"}},
       .ballot = {{{"lowest", "Under 10%"}, {"low", "10 to 40%"}, {"middle", "40 to 60%"}, {"high", "Over 60%"}}},
       .stage = staged::birthday_stage(),
       .pooling = {.events = {{{"match", "Match", "A shared birthday", "matches matched shared"}, is_true}},
                   .finding =
                       translatable_plural("In one group, two guests shared a birthday at {share} of parties",
                                           "Across {count} groups, two guests shared a birthday at {share} of parties"),
                   .instructions = {{"die", "Throw 10 parties, with a random birthday for each guest."},
                                    {"tally", "Count the parties at which two guests share a birthday."}}},
       .sampled = {translatable("Each ball is one sample's share of parties with a match."),
                   translatable("Share of parties with a match, in each sample")}});
}

}  // namespace monty
