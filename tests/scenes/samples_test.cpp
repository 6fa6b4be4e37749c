// Samples and the sceptic.
#include <gmock/gmock.h>

#include <cmath>
#include <numeric>

#include "activities/samples/pile.h"
#include "core/numbers.h"
#include "experiment/program/ready_made.h"
#include "scenes/notebook.h"
#include "scenes/running.h"
#include "stage/problem.h"
#include "support/stages.h"
#include "topics/doors/model/model.h"
#include "topics/doors/table.h"

namespace monty {
namespace {

using sampling::Statistic;
using ::testing::ElementsAre;
using ::testing::FieldsAre;
using ::testing::HasSubstr;
using ::testing::Not;

std::string words_in(const Recipe& recipe) {
  return drawn(*make_scene(testing::finished(recipe)), {}, {1280, 720}).all_words();
}

/// Of a pile whose columns each hold one value.
double total_of(const Table& pile) {
  double total = 0;
  for (std::size_t row = 1; row < pile.size(); ++row) total += std::stod(pile[row][0]) * std::stod(pile[row][2]);
  return total;
}

TEST(Samples, AreConsecutiveStretchesOfTheSeedsRun) {
  const Seed seed = Seed::from_text("7");
  const Table doors = make_scene(testing::finished({"doors-samples"}))->chart_data({});
  const Counts whole = doors::experiment().model({})->job(seed).count(0, 20'000);
  EXPECT_NEAR(20 * total_of(doors), static_cast<double>(whole["switch wins"]), 1e-6);

  const Table dice = make_scene(testing::finished({"dice-samples", {{"sample-size", "3"}}}))->chart_data({});
  const auto mean = python::count(find_example("dice")->program({}), seed, 0, 3000).mean();
  EXPECT_NEAR(total_of(dice) / 1000, mean.value_or(0), 1e-9);
}

TEST(Samples, FourTimesTheTrialsHalveTheSpread) {
  const auto source = sampling::source_of(find_example("dice")->program({}), Seed::from_text("7"));
  for (const std::uint64_t size : {5, 20, 80}) {
    source->samples_of(size).take(*source, 1000, sampling::no_deadline);
    const sampling::Summary pile(source->samples_of(size).found());
    EXPECT_NEAR(pile.sd * std::sqrt(static_cast<double>(size)) / std::sqrt(35.0 / 6), 1, 0.07) << size;
  }
  EXPECT_THAT(words_in({"dice-samples"}), HasSubstr("That is 2.42 ÷ √20."));
}

TEST(Samples, TheSpreadIsThatOfThePileWhereFewCountOrNothingVaries) {
  const auto headline = [](const Recipe& recipe) {
    return make_scene(testing::finished(recipe))->heading({}).headline;
  };
  const std::string rare = headline({"doors-samples", {{"host", "ignorant"}, {"doors", "100"}}});
  EXPECT_THAT(rare, HasSubstr("spread of 47."));
  EXPECT_EQ(headline({"area-samples", {{"curve", "5"}}}), "Every sample of 20 dots gives 15");
}

TEST(Samples, TheDistributionIsTheBinomialOrElseTheNormalCurve) {
  const sampling::Population coin = sampling::Population::of_share(0.5, "1/2", 1);
  EXPECT_THAT(sampling::Distribution(coin, 3).chances, ElementsAre(FieldsAre(0, 0.125), FieldsAre(1.0 / 3, 0.375),
                                                                   FieldsAre(2.0 / 3, 0.375), FieldsAre(1, 0.125)));
  const sampling::Distribution large(coin, 10'000);
  EXPECT_FALSE(large.is_exact());
  EXPECT_DOUBLE_EQ(large.sd, 0.005);
  EXPECT_NEAR(sampling::Distribution(sampling::Population::of_share(0.5, "1/2", 0.25), 400).sd, 0.0502, 1e-4);
  // Of two trials that count half the time, one counts twice as often as both do.
  EXPECT_DOUBLE_EQ(sampling::Distribution(sampling::Population::of_share(0.5, "1/2", 0.5), 2).sd,
                   0.5 * std::sqrt(2.0 / 3 + 1.0 / 6));
}

TEST(Samples, EachColumnTakesTheSameNumberOfCounts) {
  std::vector<Statistic> evenly(301);
  for (std::size_t wins = 0; wins < evenly.size(); ++wins) evenly[wins] = {static_cast<double>(wins) / 300, 300};
  evenly.emplace_back();
  const sampling::Pile pile(evenly, 1);
  EXPECT_EQ(std::accumulate(pile.heights.begin(), pile.heights.end(), 0), 301);
  EXPECT_EQ(std::count(pile.heights.begin(), pile.heights.end() - 1, pile.tallest()), std::ssize(pile.heights) - 1);
}

TEST(Samples, ADragLeavesTheGhostOfThePileBeforeItAndAFigureKeepsBoth) {
  Lab lab({"doors-samples", {{"seed", "7"}, {"trials", "200"}}}, false);
  lab.apply("run");
  EXPECT_GT(settle(lab), 5) << "the first samples are acted out";
  for (const char* move : {"drag 0.5,0", "drag 0.58,0", "drag 0.67,0"}) {
    lab.apply(move);
    for (int frame = 0; frame < 10; ++frame) lab.advance(0.02);
  }
  settle(lab);
  const Recipe saved = parse_recipe(recipe_text(lab.recipe()));
  EXPECT_EQ(saved.settings.values().at("sample-size"), "100");
  EXPECT_EQ(saved.settings.values().at("ghost"), "20");
  EXPECT_EQ(done(lab), 200);
  EXPECT_EQ(make_scene(saved)->chart_data({}), lab.scene().chart_data(lab.view()));
  EXPECT_THAT(drawn(*make_scene(saved), {}, {1280, 720}).all_words(), HasSubstr("n = 20: measured spread"));
}

TEST(Samples, AskingForASizeRunsItEvenIfItIsTheSame) {
  Lab lab({"dice-samples", {{"sample-size", "5"}, {"trials", "3"}}}, false);
  lab.apply("size 5");
  settle(lab);
  EXPECT_EQ(done(lab), 3);
  for (const char* move : {"size 20", "size 80"}) lab.apply(move);
  EXPECT_EQ(lab.recipe().settings.values().at("ghost"), "20");
}

TEST(Samples, ATrialThatFailsEndsThemWithItsMessage) {
  const Settings failing{{"source", testing::returning("1 / randint(0, 500)")}, {"seed", "7"}};
  EXPECT_THROW(testing::finished({"own-samples", failing}), python::ProgramError);
  Lab lab({"own-samples", failing}, false);
  lab.apply("run");
  settle(lab);
  EXPECT_THAT(drawn(lab.scene(), lab.view(), {1280, 720}).all_words(), HasSubstr("Line 3"));
  EXPECT_EQ(program::problem_in(lab.scene()).value_or(python::Problem{}).line, 3);
}

TEST(Samples, ATrialThatFailsIsMarkedWhereTheSolverCannotFindIt) {
  Lab lab({"own-samples",
           {{"source", "from random import gauss\ndef trial():\n    return 1 / int(gauss(0, 99))\n"}, {"seed", "7"}}},
          false);
  lab.apply("finish");
  settle(lab);
  EXPECT_EQ(program::problem_in(lab.scene()).value_or(python::Problem{}).line, 3);
}

TEST(Samples, FollowTheNeedlesLength) {
  Lab lab({"buffon", {{"length", "2"}}}, false);
  lab.apply("go buffon-samples");
  EXPECT_THAT(lab.scene().caption(), HasSubstr("Needles 2 board widths long"));
  EXPECT_THAT(words_in({"buffon-samples", {{"length", "2"}}}), HasSubstr("centre on 83.7%"));
}

TEST(Samples, LargeNumbersHaveNoExponent) {
  EXPECT_EQ(number_text(999.7, 3), "1,000");
  EXPECT_EQ(number_text(-1234.5678, 3), "−1,235");
  EXPECT_EQ(number_text(49.05123, 3), "49.1");
  EXPECT_THAT(words_in({"boxes-samples", {{"sample-size", "2000"}, {"trials", "2"}}}),
              HasSubstr("Only about 1,000 of the 2,000 count"));
}

TEST(Samples, SamplesWithNothingToCountAreToldApart) {
  EXPECT_THAT(words_in({"boxes-samples", {{"sample-size", "1"}}}), HasSubstr("had none to count"));
  EXPECT_THAT(words_in({"own-samples", {{"source", testing::returning("None")}, {"trials", "5"}}}),
              HasSubstr("has one that counts"));
}

TEST(Sceptic, AnswersOnTheClasssOwnResultsWithoutGivingTheDoorsAway) {
  Lab lab({"doors-class", {{"seed", "7"}}}, false);
  const std::vector<ClassRow> rows{{"A", {{50, 70}, {9, 30}}}, {"B", {{30, 50}, {}}}};
  lab.classroom().tables().edit(table_key(doors_table(), {}), [&](ClassSheet& sheet) { sheet.replace(rows); });
  lab.show_classroom();
  lab.apply("go doors-sceptic");
  EXPECT_EQ(lab.scene().heading(lab.view()).headline, "Switching won 80 of 120. Could that be luck?");
  lab.apply("finish");
  settle(lab);
  EXPECT_THAT(lab.scene().heading(lab.view()).headline, HasSubstr("Of 1,000 classes at 50:50"));
  lab.apply("reveal");
  const std::string words = drawn(lab.scene(), lab.view(), {1280, 720}).all_words();
  EXPECT_THAT(lab.scene().heading(lab.view()).headline, HasSubstr("about once in 6,000 classes."));
  EXPECT_THAT(words, ::testing::AllOf(HasSubstr("Our class"), Not(HasSubstr("2/3"))));
  lab.apply("go doors-simulate");
  EXPECT_FALSE(lab.view().revealed);
}

TEST(Sceptic, ItsClassesAreFairAndKeepTheirSeed) {
  const Recipe recipe = testing::finished({"doors-sceptic", {}, {}, {{"A", {{14, 20}, {}}}}});
  const double wins = total_of(make_scene(recipe)->chart_data({}));
  EXPECT_NEAR(wins, 10'000, 3 * std::sqrt(5000));
  EXPECT_EQ(wins, 10'128);
  EXPECT_THAT(words_in({"doors-sceptic"}), HasSubstr("Example"));
}

TEST(Samples, APressOnTheHandleGoesToTheNextSize) {
  Lab lab({"dice-samples", {{"sample-size", "5"}, {"trials", "3"}}}, false);
  lab.apply("drag");
  EXPECT_EQ(lab.recipe().settings.values().at("sample-size"), "10");
}

}  // namespace
}  // namespace monty
