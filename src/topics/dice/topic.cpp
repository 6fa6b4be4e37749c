#include "activities/topic.h"

#include "core/messages.h"

namespace monty {

namespace staged {
StageKind dice_stage();
}  // namespace staged

namespace {

template <std::int64_t number>
bool totals(std::int64_t sum, const python::Experiment& /*program*/) {
  return sum == number;
}

}  // namespace

Topic dice_topic() {
  return staged_topic(
      {.id = "dice",
       .noun = {translatable_plural("{count} roll", "{count} rolls"), translatable("rolls")},
       .card = {Idea::adding_up, translatable("Which total should you bet on?"), {"card-dice"}},
       .ballot = {{{"low", translatable("The low ones")},
                   {"middle", translatable("The middle ones")},
                   {"high", translatable("The high ones")},
                   {"same", translatable("All the same")}}},
       .stage = staged::dice_stage(),
       .pooling = {.events = {{{"seven", translatable("Seven"), translatable("Seven"), "sevens 7s"}, totals<7>},
                              {{"twelve", translatable("Twelve"), translatable("Twelve"), "twelves 12s"}, totals<12>}},
                   .finding = translatable_plural(
                       "In one group, {seven} of rolls made seven and {twelve} made twelve",
                       "Across {count} groups, {seven} of rolls made seven and {twelve} made twelve"),
                   .instructions = {{"die", translatable("Roll the dice 36 times, and add them up each time.")},
                                    {"tally", translatable("Count the sevens and the twelves.")}}},
       .sampled = {.ball = translatable("Each ball is one sample's mean sum."),
                   .axis = translatable("Mean sum, in each sample")}});
}

}  // namespace monty
