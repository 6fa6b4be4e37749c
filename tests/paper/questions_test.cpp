#include "lesson/questions.h"

#include <gmock/gmock.h>

#include "support/scratch.h"

namespace monty::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

const LessonStep doors_step{.scene = "doors-vote"};

std::string worked(std::string_view text, const LessonQuestion& question = {}, int version = 0) {
  return filled(text, doors_step, &question, version);
}

TEST(Placeholders, SumsAreExactAndFollowTheUsualOrder) {
  EXPECT_EQ(worked("{1/3 + 1/2 * 1/3}, {(1/2)^-3 - -2}, {-2^2}, {2^3^2}, {0.1 + 0.2}"), "1/2, 10, −4, 512, 3/10");
  EXPECT_EQ(worked("{choose(52, 5)}, {choose(2, 3)}, {round(5/2)}, {sqrt(2)}, {4 / pi}"),
            "2,598,960, 0, 3, 1.414, 1.273");
  EXPECT_EQ(worked("{{1, 2}} and {(364/365)^22}"), "{1, 2} and 0.941");
}

TEST(NumberQuestion, ItsNumberIsExactHoweverItIsWritten) {
  const auto right = [](const char* number, int version = 0) {
    const LessonQuestion question{.with = {{"doors", {"3", "7"}}}, .number = number};
    const Amount amount = right_number(doors_step, question, version).value();
    return amount.exact.value().text() + " as " + amount_text(amount);
  };
  EXPECT_EQ(right("2/7"), "2/7 as 2/7");
  EXPECT_EQ(right("28.6%"), "143/500 as 28.6%");
  EXPECT_EQ(right("1,200"), "1200 as 1,200");
  EXPECT_EQ(right("−0.5"), "-1/2 as −0.5");
  EXPECT_EQ(right("{switch:.0%}"), "2/3 as 67%");
  EXPECT_EQ(right("{switch}", 1), "6/7 as 6/7");
  EXPECT_FALSE(right_number(doors_step, {}));
  for (const char* wrong : {"about 2", "0,286", "{stay} or {switch}", "{'goat'}"})
    EXPECT_THAT(refusal([&] { right(wrong); }), HasSubstr("is not one number"));
  EXPECT_THAT(refusal([&] { right("2/3", 1); }), HasSubstr("differ from version A's"));
}

TEST(Placeholders, NothingIsRoundedToImpossibleOrToCertain) {
  EXPECT_EQ(worked("{2/3:%} {1/2:%} {1:%} {0:%} {1/6000:%} {0.9997:%}"), "66.7% 50% 100% 0% 0.017% 99.97%");
  EXPECT_EQ(worked("{2/3:.0%} {1/8:.2} {12345.5:.0} {-1/20:.2} {1/2^30}"), "67% 0.13 12,346 −0.05 9.3 × 10⁻¹⁰");
  EXPECT_EQ(worked("{5/8:.0%} {0.9997:.0%} {0.0004:.2} {0.9997:.2} {3/2:%}"), "62.5% 99.97% 0.0004 0.9997 150%");
  EXPECT_EQ(worked("{1 - (364/365)^20000} {luck(1, 100):%} {luck(5000, 5000):%} {0.5^5000:%}"),
            "over 0.99999999 over 99.999999% under 0.000001% under 0.000001%");
}

TEST(Placeholders, AMistakeIsQuotedWithItsCause) {
  for (const auto& [text, cause] :
       std::vector<std::pair<std::string, std::string>>{{"{1/0}", "'{1/0}': it divides by zero"},
                                                        {"a {1", "not closed"},
                                                        {"{(1}", "bracket"},
                                                        {"{1 2}", "'2' is not expected"},
                                                        {"{}", "missing"},
                                                        {"{swap}", "stay or switch"},
                                                        {"{1:x}", "after the colon"},
                                                        {"{sqrt(-1)}", "does not come to a number"},
                                                        {"{host + 1}", "'knowing' is not a number"},
                                                        {"{9^999^999}", "does not come to a number"},
                                                        {"{" + std::string(3000, '(') + "}", "longer than 300"}}) {
    EXPECT_THAT(refusal([&text = text] { worked(text); }), HasSubstr(cause)) << text;
  }
}

TEST(Questions, AnswersFollowTheStepsRulesAndEachVersionsNumbers) {
  EXPECT_EQ(filled("{switch} {offer} {doors}", {.scene = "doors-play", .settings = {{"host", "ignorant"}}}),
            "1/2 2/3 3");
  const LessonQuestion question{.with = {{"doors", {"100", "10"}}, {"GAMES", {"2000"}}}};
  EXPECT_EQ(worked("{opened} {switch} {GAMES * stay} of {GAMES}", question), "98 99/100 20 of 2,000");
  EXPECT_EQ(worked("{opened} {switch} {GAMES * stay}", question, 1), "8 9/10 200");
  EXPECT_EQ(worked("{1 / luck(80, 120):.0} {luck(2, 2)}"), "6,053 0.25");
}

TEST(Questions, AnyExperimentCanBeAsked) {
  EXPECT_EQ(worked("{chance(7)} {at_least(11)} {mean} {likeliest} {sd:.2}", {.experiment = "dice"}),
            "1/6 1/12 7 7 2.42");
  EXPECT_EQ(worked("{chance(True)} {ILL:%}", {.experiment = "medical-test"}), "10/109 1%");
  EXPECT_EQ(worked("{chance(True):%}", {.experiment = "birthday", .with = {{"PEOPLE", {"30"}}}}), "70.6%");
  EXPECT_EQ(worked("{chance:.4}", {.experiment = "buffon", .with = {{"length", {"1"}}}}), "0.6366");
  const LessonQuestion urn{.program = "from random import choice\ndef trial(): return choice(['red', 'red', 'blue'])"};
  EXPECT_EQ(worked("{chance('red')} {likeliest}", urn), "2/3 red");
  EXPECT_THAT(refusal([] { worked("{mean}", {.experiment = "dise"}); }), HasSubstr("'dise' is not an experiment"));
  EXPECT_THAT(refusal([] { worked("{mean}", {.program = "from random import random\ndef trial(): return random()"}); }),
              HasSubstr("no exact answer"));
}

TEST(Questions, ATieNamesAllThatAreLikeliest) {
  const LessonQuestion three{.experiment = "dice", .with = {{"DICE", {"3"}}}};
  EXPECT_EQ(worked("{likeliest}, {chance(likeliest)}", three), "10 or 11, 1/8");
  EXPECT_THAT(refusal([&] { worked("{likeliest + 1}", three); }), HasSubstr("10 or 11, which tie"));
  EXPECT_EQ(worked("{likeliest}", {.experiment = "birthday"}), "True");
}

TEST(Questions, AWaitWithNoEndIsCertainToTakeOneTry) {
  const LessonQuestion wait{
      .program = "from random import randint\ndef trial():\n  n = 1\n  while randint(0, 1): n += 1\n  return n"};
  EXPECT_EQ(worked("{at_least(1)} {at_least(2):%}", wait), "1 50%");
  EXPECT_THAT(refusal([&] { worked("{at_least(500)}", wait); }), HasSubstr("too rare"));
}

TEST(Questions, ATreeHasTheExperimentsOwnChances) {
  const Tree doors = tree_of(doors_step);
  ASSERT_EQ(doors.root.branches.size(), 3U);
  EXPECT_EQ(doors.root.branches[0].branches[0].chance, Fraction(1, 2));
  EXPECT_EQ(doors.root.branches[0].branches[0].ending.text, "Stay");
  EXPECT_EQ(doors.root.branches[1].branches[0].ending.text, "Switch");

  const LessonQuestion test{.experiment = "medical-test"};
  const Tree tree = tree_of(doors_step, &test);
  EXPECT_THAT(tree.headings, ElementsAre("Ill?", "Positive?"));
  LessonQuestion headed{.experiment = "medical-test", .headings = {"Sick?", "Test"}};
  EXPECT_EQ(tree_of(doors_step, &headed).headings, headed.headings);
  headed.headings.pop_back();
  EXPECT_THAT(refusal([&] { tree_of(doors_step, &headed); }), HasSubstr("has 2 levels"));
  EXPECT_EQ(tree.root.branches[0].label, "Yes");
  EXPECT_EQ(tree.root.branches[1].branches[0].chance, Fraction(9, 100));

  const LessonQuestion urn{.program =
                               "from random import choice\ndef trial():\n  a = choice(['red', 'blue', 'red'])\n"
                               "  return a + choice('HT')"};
  EXPECT_EQ(paths_from(tree_of(doors_step, &urn).root), 4);
  EXPECT_EQ(tree_of(doors_step, &urn).root.branches[0].chance, Fraction(2, 3));
  EXPECT_EQ(tree_of(doors_step, &urn).root.branches[0].branches[0].product, Fraction(1, 3));

  for (const LessonQuestion& large : {LessonQuestion{.experiment = "galton"}, LessonQuestion{.experiment = "dice"}})
    EXPECT_THAT(refusal([&] { tree_of(doors_step, &large); }), HasSubstr("too large for a page"));
}

}  // namespace
}  // namespace monty::testing
