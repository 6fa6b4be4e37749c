#include "activities/topic.h"

#include "core/messages.h"
#include "core/numbers.h"

namespace monty {

namespace staged {
StageKind medical_test_stage();
}  // namespace staged

namespace {

/// Few people test positive, and only they count.
constexpr Setting crowd_size = sampling::size_setting("500");

ClassPlan counting_the_ill(const staged::Setup& setup) {
  const double ill = setup.real("ILL");
  const double found = setup.real("SENSITIVITY");
  const double false_alarms = setup.real("FALSE_ALARM");
  const bool has_positives = ill * found + (1 - ill) * false_alarms > 0;
  return {
      .events = {{{"ill", translatable("Ill"), translatable("Ill"), "sick"}, is_true}},
      .finding = translatable_plural("In one group, {share} of those who tested positive were ill",
                                     "Across {count} groups, {share} of those who tested positive were ill"),
      .instructions = {{"die", has_positives
                                   ? tr("Test people until 20 of them have tested positive.")
                                   : tr("Nobody can test positive under these rules. Change them in Settings.")},
                       {"tally", tr("Count the positives, and how many of them are ill.")}},
      .rule = tr("{ill} are ill. The test is positive for {found} of the ill, and for {false_alarms} of the healthy.",
                 precise_percent(ill), precise_percent(found), precise_percent(false_alarms))};
}

}  // namespace

Topic medical_test_topic() {
  return staged_topic(
      {.id = "medical-test",
       .noun = {translatable_plural("{count} person", "{count} people"), translatable("people")},
       .card = {Idea::evidence, translatable("You tested positive. Are you ill?"), {"card-medical-test"}},
       .ballot = {{{"lowest", translatable("Under 25%")},
                   {"low", translatable("25 to 50%")},
                   {"high", translatable("50 to 75%")},
                   {"highest", translatable("Over 75%")}}},
       .stage = staged::medical_test_stage(),
       .pooling = {.plan = counting_the_ill,
                   .noun = {translatable_plural("{count} positive", "{count} positives"), translatable("positives")}},
       .sampled = {.ball = translatable("Each ball is one sample's share of positives who are ill."),
                   .axis = translatable("Share of positives who are ill, in each sample"),
                   .size = &crowd_size}});
}

}  // namespace monty
