#include "lab/lab.h"

#include <gmock/gmock.h>

#include "activities/predict/ballot.h"
#include "core/text.h"
#include "scenes/running.h"
#include "support/scratch.h"
#include "support/stages.h"
#include "topics/doors/model/rules.h"
#include "topics/doors/table.h"

namespace monty {
namespace {

using testing::finished;
using ::testing::HasSubstr;
using testing::refusal;

Lab opened(const Recipe& recipe) { return {recipe, false}; }

std::string seed(const Lab& lab) { return lab.settings().text(setting::seed); }

TEST(Run, TheCountsAreTheSameAtAnySpeedAsInAScript) {
  for (const char* scene : {"doors-simulate", "pi", "pi-compare", "rps-simulate"}) {
    const Recipe recipe{scene, {{"seed", "7"}, {"trials", "777"}}};
    for (const std::optional<double> speed : {std::optional<double>(), {0.45}, {1.0}}) {
      Lab lab = opened(recipe);
      lab.view().speed = speed;
      lab.apply("run");
      settle(lab);
      EXPECT_EQ(lab.recipe().history, finished(recipe).history) << scene;
    }
  }
}

TEST(Run, ByDefaultItStartsSlowlyAndNeedsUnderTwentySecondsOfFrames) {
  for (const char* scene : {"doors-simulate", "pi"}) {
    Lab lab = opened({scene});
    lab.apply("run");
    for (int frame = 0; frame < 240; ++frame) lab.advance(1.0 / 60);
    EXPECT_THAT(done(lab), ::testing::AllOf(::testing::Ge(1), ::testing::Le(5))) << scene;
    EXPECT_LT(4 + settle(lab), 20) << scene;
  }
}

TEST(Run, StepCountsOneAndPauseKeepsAnExactPrefix) {
  Lab lab = opened({"doors-simulate", {{"seed", "7"}, {"trials", "1e15"}}});
  for (int steps = 1; steps <= 3; ++steps) {
    lab.apply("step");
    settle(lab);
    EXPECT_EQ(done(lab), steps);
  }
  lab.apply("finish");
  while (done(lab) < 1'000'000) lab.advance(0.01);
  lab.apply("pause");
  EXPECT_FALSE(lab.scene().animating());
  EXPECT_EQ(lab.recipe().history, finished({"doors-simulate", {{"trials", std::to_string(done(lab))}}}).history);
}

TEST(Run, NothingOfTheOldRunIsCountedAfterAResetOrANewRule) {
  for (const bool changes_rule : {false, true}) {
    Lab lab = opened({"doors-simulate", {{"seed", "7"}, {"trials", "1e15"}}});
    lab.apply("finish");
    while (done(lab) < 100'000) lab.advance(0.01);
    changes_rule ? lab.change(doors::setting::doors, "10") : lab.apply("reset");
    EXPECT_EQ(done(lab), 0);
    lab.change(doors::setting::trials, "500");
    lab.apply("finish");
    settle(lab);
    EXPECT_EQ(lab.recipe().history,
              finished({"doors-simulate", {{"trials", "500"}, {"doors", changes_rule ? "10" : "3"}}}).history);
  }
}

TEST(Run, AFigureCarriesOnFromWhereItStopped) {
  for (const char* scene : {"doors-simulate", "rps-simulate"}) {
    Lab lab;
    lab.open(finished({scene, {{"trials", "123"}}}), true);
    EXPECT_EQ(done(lab), 123);
    lab.change(*lab.kind().settings.front(), "400");
    EXPECT_EQ(done(lab), 123);
    lab.apply("finish");
    settle(lab);
    EXPECT_EQ(lab.recipe().history, finished({scene, {{"trials", "400"}}}).history);
  }
}

TEST(Lab, ResetDrawsANewSeedUnlessOneWasTypedAndReplayKeepsIt) {
  Lab lab = opened({"pi"});
  std::set<std::string> seeds;
  for (int i = 0; i < 5; ++i) {
    lab.apply("reset");
    seeds.insert(seed(lab));
  }
  EXPECT_GT(seeds.size(), 1);
  const std::string drawn = seed(lab);
  lab.apply("replay");
  EXPECT_EQ(seed(lab), drawn);
  EXPECT_TRUE(lab.scene().animating());
  lab.change(setting::seed, "Ada");
  lab.apply("reset");
  EXPECT_EQ(seed(lab), "Ada");
}

TEST(Lab, RulesAreSharedAndNeverImpossible) {
  Lab lab;
  lab.change(doors::setting::cars, "5");
  lab.apply("go doors-explain");
  EXPECT_EQ(lab.rules(), (Settings{{"cars", "5"}, {"doors", "7"}}));
  EXPECT_THAT(refusal([&] { lab.change(doors::setting::priors, "1,1,1"); }), HasSubstr("priors"));
  EXPECT_EQ(lab.rules(), (Settings{{"cars", "5"}, {"doors", "7"}}));
}

TEST(Lab, RevealCanBeTakenBackAndKeepsToItsTopic) {
  Lab lab;
  EXPECT_FALSE(lab.view().revealed);
  lab.apply("reveal");
  lab.apply("go doors-class");
  EXPECT_TRUE(lab.view().revealed);
  for (const char* other : {"go pi", "go doors-mystery"}) {
    lab.apply(other);
    EXPECT_FALSE(lab.view().revealed);
  }
  lab.apply("go doors-simulate");
  lab.apply("hide");
  EXPECT_TRUE(lab.recipe().settings.has(setting::hide_answers));
}

TEST(Lab, AMoveMayHaveTheNameOfACommand) {
  Lab lab = opened({"rps-play", {{"moves", "reset,resets,rock"}}});
  lab.apply(*lab.move_for_key("1"));
  EXPECT_EQ(lab.recipe().settings.text(setting::play), "reset");
}

TEST(Lab, TheWindowsOpponentIsTheLearner) {
  EXPECT_EQ(opened({"rps-play"}).settings().values().at("opponent"), "learner");
}

TEST(Lab, AHundredDoorsArePickedByTyping) {
  Lab lab = opened({"doors-play", {{"doors", "100"}}});
  for (const char* key : {"4", "2", "return", "y"}) lab.apply(*lab.move_for_key(key));
  EXPECT_EQ(lab.recipe().settings.text(setting::play), "42,switch");
}

TEST(BeTheHost, TwoTimesInThreeThereIsNoChoice) {
  Lab lab = opened({"doors-host", {{"seed", "7"}}});
  int refused = 0;
  for (int game = 0; game < 900; ++game) {
    for (int door = 1; refusal([&] { lab.apply(std::to_string(door)); }) != "accepted"; ++door) ++refused;
    lab.apply("again");
  }
  EXPECT_GT(refused, 0);
  EXPECT_NEAR(std::stod(lab.scene().chart_data(lab.view()).at(1).at(2)), 2.0 / 3, 0.05);
}

TEST(MysteryHost, TheEvidenceFindsEachHost) {
  std::set<std::string> found;
  for (int seed = 0; seed < 24; ++seed) {
    Lab lab = opened({"doors-mystery", {{"seed", std::to_string(seed)}}});
    for (int i = 0; i < 60; ++i) lab.apply("watch");
    lab.apply("reveal");
    Table table = lab.scene().chart_data(lab.view());
    const Row best = *std::max_element(table.begin() + 1, table.end(),
                                       [](const Row& a, const Row& b) { return std::stold(a[1]) < std::stold(b[1]); });
    EXPECT_THAT(lab.scene().heading(lab.view()).headline,
                HasSubstr("the " + best[0] + (best[0] == "biased" ? " 9/10 host" : " host")));
    found.insert(best[0]);
  }
  EXPECT_EQ(found.size(), 6);
}

TEST(Lab, SettingsAreCanonicalHoweverTheyCome) {
  Lab lab = opened({"doors-play", {{"host", "Knowing"}, {"doors", "03"}, {"switch-chance", "50%"}}});
  EXPECT_EQ(lab.rules(), Settings{});
  lab.change(doors::setting::priors, "0.5, .3, 20%");
  EXPECT_EQ(lab.rules(), (Settings{{"priors", "1/2,3/10,1/5"}}));
}

TEST(Lab, ErrorsNameSettingsByTheirLabels) {
  try {
    opened({"doors-play", {{"cars", "2"}}});
    ADD_FAILURE();
  } catch (const InputError& error) {
    EXPECT_THAT(error.by_label(),
                ::testing::AllOf(::testing::StartsWith("Cars '2': "), ::testing::Not(HasSubstr("--"))));
  }
}

TEST(Lab, WarnsOfAListInWhichRockBeatsPaper) {
  for (const char* scene : {"rps-play", "rps-simulate"}) {
    EXPECT_THAT(opened({scene, {{"moves", "as listed: rock,paper,scissors"}}}).warnings().at(0).by_label,
                HasSubstr("rock beats paper"));
    EXPECT_TRUE(opened({scene, {{"moves", "rock,scissors,paper"}}}).warnings().empty());
    EXPECT_EQ(opened({scene, {{"moves", "rock,paper,scissors"}}}).recipe().settings.values().at("moves"), "3");
  }
}

TEST(Lab, GamesPlayedMakeARowOfTheClassTable) {
  EXPECT_FALSE(Lab().scene().played_row());
  const auto played = opened({"doors-play", {{"car", "2"}, {"play", "1,switch"}}}).scene().played_row();
  EXPECT_EQ(played.value().table, &doors_table());
  EXPECT_EQ(played->row.tallies, (std::vector<Tally>{{1, 1}, {0, 0}}));
}

TEST(PiCompare, ATieHasNoWinner) {
  std::set<std::string> headlines;
  for (int seed = 0; seed < 20; ++seed) {
    headlines.insert(
        make_scene(finished({"pi-compare", {{"trials", "1"}, {"seed", std::to_string(seed)}}}))->heading({}).headline);
  }
  EXPECT_THAT(headlines,
              ::testing::ElementsAre(HasSubstr("Halton dots and the Leibniz series tie"), HasSubstr("all three")));
}

TEST(Lab, APressOnThePredictionMovesItOn) {
  Lab lab({"doors-explain", {{"prediction", "20"}}}, false);
  lab.apply("slide");
  EXPECT_EQ(lab.recipe().settings.values().at("prediction"), "30");
}

}  // namespace
}  // namespace monty
