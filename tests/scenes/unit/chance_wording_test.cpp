// What the stages say of chances that are extreme, or gathered into groups.
#include <gmock/gmock.h>

#include "scenes/unit/staging.h"

namespace monty::testing {
namespace {

using ::testing::AllOf;
using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::Not;

TEST(ChanceWording, WhatIsNeitherImpossibleNorCertainNeverLooksSo) {
  for (const Recipe& recipe : std::vector<Recipe>{
           {"birthday-explain", {{"set:PEOPLE", "200"}}},
           {"medical-test", {{"set:ILL", "0.00001"}, {"set:SENSITIVITY", "0.99999"}, {"trials", "1000000"}}},
           {"galton-explain", {{"set:ROWS", "20"}}},
           {"builder", {{"with", "coins"}, {"until", "last = heads"}, {"measure", "draws >= 60"}}},
           {"builder", {{"with", "coins"}, {"draws", "60"}, {"measure", "count heads >= 60"}}}}) {
    const Heading heading = make_scene(finished(recipe))->heading({});
    const std::string words = heading.headline + ' ' + heading.subline;
    EXPECT_THAT(words, Not(ContainsRegex("is (0|100)(\\.0+)?[% ]|[0-9]e-[0-9]"))) << recipe.scene;
  }
  EXPECT_THAT(words_on({"birthday-explain", {{"set:PEOPLE", "200"}}}),
              AllOf(HasSubstr("over 99.999999%"), HasSubstr("under 0.000001%")));
}

TEST(ChanceWording, BarsThatGatherSeveralSumsSaySo) {
  EXPECT_THAT(words_on({"dice", {{"set:DICE", "20"}, {"set:SIDES", "20"}}}), HasSubstr("Each bar gathers 4 sums"));
}

}  // namespace
}  // namespace monty::testing
