#include "activities/topic.h"

#include "core/messages.h"

namespace monty {

namespace staged {
StageKind birthday_stage();
}  // namespace staged

Topic birthday_topic() {
  return staged_topic(
      {.id = "birthday",
       .noun = {translatable_plural("{count} party", "{count} parties"), translatable("parties")},
       .card = {Idea::randomness, translatable("Do two of you share a birthday?"), {"card-birthday"}},
       .ballot = {{{"lowest", translatable("Under 10%")},
                   {"low", translatable("10 to 40%")},
                   {"middle", translatable("40 to 60%")},
                   {"high", translatable("Over 60%")}}},
       .stage = staged::birthday_stage(),
       .pooling =
           // Translators: a "match" is a birthday that two guests share.
       {.events = {{{"match", translatable("Match"), translatable("A shared birthday"), "matches matched shared"},
                    is_true}},
        .finding = translatable_plural("In one group, two guests shared a birthday at {share} of parties",
                                       "Across {count} groups, two guests shared a birthday at {share} of parties"),
        .instructions = {{"die", translatable("Throw 10 parties, with a random birthday for each guest.")},
                         {"tally", translatable("Count the parties at which two guests share a birthday.")}}},
       .sampled = {.ball = translatable("Each ball is one sample's share of parties with a match."),
                   .axis = translatable("Share of parties with a match, in each sample")}});
}

}  // namespace monty
