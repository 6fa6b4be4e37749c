#include "activities/topic.h"

#include "core/messages.h"

namespace monty {

namespace staged {
StageKind birthday_stage();
}  // namespace staged

namespace {

ClassPlan counting_matches(const staged::Setup& setup) {
  const int people = setup.whole("PEOPLE");
  // Translators: a "match" is a birthday that two guests share.
  return {.events = {{{"match", translatable("Match"), translatable("A shared birthday"), "matches matched shared"},
                      is_true}},
          .finding = translatable_plural("In one group, two guests shared a birthday at {share} of parties",
                                         "Across {count} groups, two guests shared a birthday at {share} of parties"),
          .instructions = {{"die",
                            trn("Throw 10 parties of {count} guest, with a random birthday for each guest.",
                                "Throw 10 parties of {count} guests, with a random birthday for each guest.", people)},
                           {"tally", tr("Count the parties at which two guests share a birthday.")}},
          .rule = trn("Parties of {count} person", "Parties of {count} people", people)};
}

}  // namespace

Topic birthday_topic() {
  return staged_topic({.id = "birthday",
                       .noun = {translatable_plural("{count} party", "{count} parties"), translatable("parties")},
                       .card = {Idea::randomness, translatable("Do two of you share a birthday?"), {"card-birthday"}},
                       .ballot = {{{"lowest", translatable("Under 10%")},
                                   {"low", translatable("10 to 40%")},
                                   {"middle", translatable("40 to 60%")},
                                   {"high", translatable("Over 60%")}}},
                       .stage = staged::birthday_stage(),
                       .pooling = {.plan = counting_matches},
                       .sampled = {.ball = translatable("Each ball is one sample's share of parties with a match."),
                                   .axis = translatable("Share of parties with a match, in each sample")}});
}

}  // namespace monty
