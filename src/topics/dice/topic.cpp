#include "activities/topic.h"

#include <fmt/core.h>

#include "activities/pool/usual_events.h"
#include "core/messages.h"

namespace monty {

namespace staged {
StageKind dice_stage();
}  // namespace staged

namespace {

/// One die shows a face, and several make a sum.
ClassPlan::Event total_of(std::int64_t sum, bool is_one_die) {
  const std::string words = fmt::format("{0} {0}s", sum);
  return {is_one_die ? TallyColumn(fmt::format("face{}", sum), translatable("Face {number}"),
                                   translatable("A roll of {number}"), words, sum)
                     : TallyColumn(fmt::format("sum{}", sum), translatable("Sum {sum}"), translatable("A sum of {sum}"),
                                   words, sum),
          [sum](std::int64_t total) { return total == sum; }};
}

/// The vote sets the middle sums against the high ones, so the class counts one of each.
ClassPlan counting_sums(const staged::Setup& setup) {
  const int dice = setup.whole("DICE");
  const int sides = setup.whole("SIDES");
  const bool is_usual = (dice == 2 && sides == 6) || setup.settings.has(usual_events);
  const int middle = is_usual ? 7 : dice * (sides + 1) / 2;
  const int highest = is_usual ? 12 : dice * sides;
  ClassPlan plan{.events = {total_of(middle, dice == 1), total_of(highest, dice == 1)},
                 .finding = translatable_plural(
                     "In one group, {share} of rolls made {middle} and {other} made {highest}",
                     "Across {count} groups, {share} of rolls made {middle} and {other} made {highest}"),
                 .instructions = {{"die", trn("Roll the die 36 times.",
                                              "Roll the {count} dice 36 times, and add them up each time.", dice)},
                                  {"tally", tr("Count the rolls that make {middle}, and those that make {highest}.",
                                               middle, highest)}},
                 .rule = trn("One fair die with {sides}", "{count} fair dice with {sides} each", dice,
                             trn("{count} side", "{count} sides", sides))};
  if (is_usual) {
    plan.events[0].column = {"seven", translatable("Seven"), translatable("Seven"), "sevens 7s", middle};
    plan.events[1].column = {"twelve", translatable("Twelve"), translatable("Twelve"), "twelves 12s", highest};
  }
  return plan;
}

}  // namespace

Topic dice_topic() {
  staged::StageKind stage = staged::dice_stage();
  stage.rules = {&usual_events};
  return staged_topic({.id = "dice",
                       .noun = {translatable_plural("{count} roll", "{count} rolls"), translatable("rolls")},
                       .card = {Idea::adding_up, translatable("Which total should you bet on?"), {"card-dice"}},
                       .ballot = {{{"low", translatable("The low ones")},
                                   {"middle", translatable("The middle ones")},
                                   {"high", translatable("The high ones")},
                                   {"same", translatable("All the same")}}},
                       .stage = stage,
                       .pooling = {.plan = counting_sums},
                       .sampled = {.ball = translatable("Each ball is one sample's mean sum."),
                                   .axis = translatable("Mean sum, in each sample")}});
}

}  // namespace monty
