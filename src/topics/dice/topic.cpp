#include "activities/topic.h"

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
       .card = {Idea::adding_up, "Which total should you bet on?", {"card-dice"}},
       .ballot = {{{"low", "The low ones"},
                   {"middle", "The middle ones"},
                   {"high", "The high ones"},
                   {"same", "All the same"}}},
       .stage = staged::dice_stage(),
       .pooling = {.events = {{{"seven", "Seven", "Seven", "sevens 7s"}, totals<7>},
                              {{"twelve", "Twelve", "Twelve", "twelves 12s"}, totals<12>}},
                   .finding = translatable_plural(
                       "In one group, {seven} of rolls made seven and {twelve} made twelve",
                       "Across {count} groups, {seven} of rolls made seven and {twelve} made twelve"),
                   .instructions = {{"die", "Roll the dice 36 times, and add them up each time."},
                                    {"tally", "Count the sevens and the twelves."}}},
       .sampled = {translatable("Each ball is one sample's mean sum."), translatable("Mean sum, in each sample")}});
}

}  // namespace monty
