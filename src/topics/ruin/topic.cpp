#include "activities/topic.h"

#include "core/messages.h"
#include "core/numbers.h"

namespace monty {

namespace staged {
StageKind ruin_stage();
}  // namespace staged

namespace {

ClassPlan counting_goals(const staged::Setup& setup) {
  const int start = setup.whole("START");
  const int goal = setup.whole("GOAL");
  return {.events = {{{"goal", translatable("Goal"), translatable("Reached the goal"), "goals"}, is_true}},
          .finding = translatable_plural("In one group, {share} of gamblers reached the goal",
                                         "Across {count} groups, {share} of gamblers reached the goal"),
          .instructions =
              {{"die",
                trn("Start with {count} coin. Bet one at a time, until you have {goal} or nothing. Do that 10 times.",
                    "Start with {count} coins. Bet one at a time, until you have {goal} or nothing. Do that 10 times.",
                    start, goal)},
               {"tally", tr("Count how often you reach {goal}.", goal)}},
          .rule = trn("From {count} coin to a goal of {goal}, winning each bet with a chance of {chance}",
                      "From {count} coins to a goal of {goal}, winning each bet with a chance of {chance}", start, goal,
                      precise_percent(setup.real("WIN")))};
}

}  // namespace

Topic ruin_topic() {
  return staged_topic(
      {.id = "ruin",
       .noun = {translatable_plural("{count} gambler", "{count} gamblers"), translatable("gamblers")},
       .card = {Idea::adding_up, translatable("Will you reach your goal, or go broke?"), {"card-ruin"}},
       .ballot = {{{"low", translatable("Less than half")},
                   {"middle", translatable("Half")},
                   {"high", translatable("More than half")}}},
       .stage = staged::ruin_stage(),
       .pooling = {.plan = counting_goals},
       .sampled = {.ball = translatable("Each ball is one sample's share of gamblers who reach the goal."),
                   .axis = translatable("Share of gamblers who reach the goal, in each sample")}});
}

}  // namespace monty
