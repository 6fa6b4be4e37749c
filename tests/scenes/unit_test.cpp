// The road through a ready-made experiment, and the three boxes.
#include <gmock/gmock.h>

#include "activities/predict/ballot.h"
#include "activities/staged/scenes.h"
#include "activities/staged/stage.h"
#include "experiment/program/model.h"
#include "scenes/notebook.h"
#include "scenes/running.h"
#include "support/stages.h"
#include "topics/boxes/view/cabinet.h"

namespace monty::staged {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

Notebook seen(const Lab& lab) { return drawn(lab.scene(), lab.view(), {1280, 720}); }

/// Presses the button whose name starts so.
void press(Lab& lab, std::string_view name) {
  const Notebook notebook = seen(lab);
  const auto& regions = notebook.hit_regions();
  const auto found = std::ranges::find_if(regions, [&](const HitRegion& each) { return each.name.starts_with(name); });
  ASSERT_NE(found, regions.end()) << name << " in " << notebook.all_words();
  lab.apply(found->move);
  settle(lab);
}

void change(Lab& lab, const char* parameter, const char* value) {
  const auto parameters = lab.parameters();
  lab.change(*find_setting(parameters->list(), parameter_key(parameter)), value);
}

TEST(Unit, TheButtonsLeadFromThePredictionToItsReason) {
  Lab lab(opening_of(*find_example("boxes"), {}, "", true), false);
  lab.change(setting::seed, "7");
  press(lab, "Votes for 1 in 2, more");
  EXPECT_THAT(seen(lab).all_words(), Not(HasSubstr("✓")));
  press(lab, "Try it");
  press(lab, "Play one");
  EXPECT_EQ(done(lab), 1);
  press(lab, "Run");
  EXPECT_THAT(seen(lab).all_words(), AllOf(HasSubstr("1 in 2 (1)"), Not(HasSubstr("2/3")), Not(HasSubstr("✓"))));
  press(lab, "Reveal");
  EXPECT_THAT(seen(lab).all_words(), AllOf(HasSubstr("✓ 2 in 3 (0)"), HasSubstr("2/3")));
  for (const char* name : {"Why", "Next", "Next", "Next"}) press(lab, name);
  EXPECT_THAT(lab.scene().heading(lab.view()).headline, HasSubstr("The chance is 2/3"));
  press(lab, "Pool the class");
  EXPECT_EQ(lab.kind().name, "boxes-class");
}

TEST(Unit, OpenStartsAtThePredictionUnlessARunIsAskedFor) {
  const auto scene = [](const char* name, const Settings& given, bool is_for_window) {
    return opening_of(*find_example(name), given, "", is_for_window).scene;
  };
  EXPECT_EQ(scene("dice", {{"set:DICE", "3"}}, true), "dice-vote");
  EXPECT_EQ(scene("dice", {{"trials", "50"}}, true), "dice");
  EXPECT_EQ(scene("dice", {}, false), "dice");
  EXPECT_EQ(scene("craps", {}, true), "own-play");
}

TEST(Unit, EveryBallotHasARightAnswer) {
  for (const Example& example : examples()) {
    if (!example.has_stage) continue;
    const Ballot& ballot = *find_scene(example.name).ballot;
    EXPECT_LT(ballot.right({}).value_or(99), std::ssize(ballot.answers)) << example.name;
  }
}

TEST(Unit, ItsScenesShareTheirParametersAndTakeThemToTheEditor) {
  Lab lab({"ruin-vote", {{"seed", "7"}, {"set:START", "8"}}}, false);
  change(lab, "GOAL", "5");
  EXPECT_THROW(change(lab, "START", "6"), InputError);
  lab.apply("go ruin-explain");
  EXPECT_EQ(lab.rules(), (Settings{{"set:GOAL", "5"}, {"set:START", "5"}}));
  lab.apply(lab_move::open_as_code);
  EXPECT_EQ(lab.kind().name, "own-play");
  EXPECT_EQ(program::describe(program::read_program(lab.settings())), "trial() with START = 5, GOAL = 5 and WIN = 0.5");
}

TEST(Unit, ADragKeepsAParameterWithinItsLimits) {
  Settings settings;
  set_parameter(settings, "ruin", "START", 25.4);
  set_parameter(settings, "ruin", "WIN", -3);
  EXPECT_EQ(settings, (Settings{{"set:START", "10"}, {"set:WIN", "0"}}));
}

TEST(Unit, ADragRunsAFinishedRunAgainAndLeavesAWaitingOneWaiting) {
  Lab lab({"galton", {{"seed", "7"}, {"trials", "300"}}}, false);
  lab.apply("slide RIGHT 0.25,0.5");
  settle(lab);
  EXPECT_EQ(done(lab), 0);
  for (const char* move : {"finish", "slide RIGHT 0.5,0.5", "slide RIGHT 0.75,0.5"}) lab.apply(move);
  settle(lab);
  EXPECT_EQ(lab.recipe().history, testing::finished({"galton", {{"trials", "300"}, {"set:RIGHT", "0.75"}}}).history);
  lab.apply("go galton-vote");
  EXPECT_EQ(lab.rules(), (Settings{{"set:RIGHT", "0.75"}}));
}

/// As the page does it: a drag from the middle of a handle, by twentieths of its track.
void press_arrow(Lab& lab, std::string_view name, int way) {
  const auto regions = seen(lab).hit_regions();
  const auto handle = std::ranges::find(regions, name, &HitRegion::name);
  ASSERT_NE(handle, regions.end()) << name;
  const Rect track = handle->track.value();
  const double share = (handle->area.centre().x - track.x) / track.width + way / 20.0;
  lab.apply(handle->move + " " + std::to_string(std::clamp(share, 0.0, 1.0)) + ",0.5");
  settle(lab);
}

TEST(Unit, AnArrowKeyMovesASliderOnFromWhereItIsAndItKeepsItsName) {
  const auto after_right = [](const Recipe& recipe, std::string_view name, int presses) {
    Lab lab(recipe, false);
    lab.reveal(true);
    settle(lab);
    for (int press = 0; press < presses; ++press) press_arrow(lab, name, 1);
    return seen(lab).all_words();
  };
  EXPECT_THAT(after_right({"birthday"}, "People", 2), HasSubstr("Among 31 people"));
  EXPECT_THAT(after_right({"medical-test-explain"}, "People who are ill", 1), HasSubstr("2% are ill"));
  EXPECT_THAT(after_right({"medical-test-explain", {{"set:ILL", "0"}}}, "People who are ill", 2),
              HasSubstr("0.3% are ill"));
  EXPECT_THAT(after_right({"boxes-explain", {{"step", "2"}, {"coins", "2"}}}, "Coins in each box", 1),
              HasSubstr("With 3 coins"));
}

TEST(Unit, ItsSentencesHoldAtTheEndsOfTheParameters) {
  const auto words = [](const Recipe& recipe) {
    return drawn(*make_scene(testing::finished(recipe)), {}, {1920, 720}).all_words();
  };
  EXPECT_THAT(words({"birthday-explain", {{"set:PEOPLE", "1"}, {"step", "2"}}}), HasSubstr("One person makes no pair"));
  EXPECT_THAT(words({"medical-test-explain", {{"set:ILL", "0"}, {"step", "1"}}}), HasSubstr("Nobody in this crowd"));
  EXPECT_THAT(words({"medical-test-explain", {{"set:SENSITIVITY", "0.99999"}}}), HasSubstr("for 99.999% of the ill"));
  EXPECT_THAT(words({"ruin-explain", {{"set:START", "9"}, {"set:WIN", "0.9"}}}), HasSubstr("is over 99.999999%"));
  EXPECT_THAT(words({"galton-explain", {{"set:RIGHT", "0.99999"}}}),
              HasSubstr("One path leads to bin 10, and its chance is 99.99%"));
  EXPECT_THAT(words({"dice-explain", {{"set:DICE", "1"}}}), HasSubstr("Every number has the same chance: 1/6"));

  Lab broke({"ruin", {{"set:START", "0"}}}, false);
  press(broke, "Play one");
  EXPECT_EQ(broke.scene().heading(broke.view()).headline, "Game 1: she has no coin to bet");
}

TEST(Unit, TheWindowCountsWhatRenderCounts) {
  Lab lab({"boxes", {{"seed", "7"}, {"trials", "1234"}}}, false);
  lab.apply("finish");
  settle(lab);
  EXPECT_EQ(lab.recipe().history, testing::finished({"boxes", {{"trials", "1234"}}}).history);
}

TEST(Boxes, TheCabinetsHoldWhatTheProgramSays) {
  const Trials trials(find_example("boxes")->program({}), Seed{7});
  for (const Trial& trial : trials.first(60, true)) {
    ASSERT_EQ(trial.counts(), boxes::is_gold(trial.number(0), trial.number(1)));
    EXPECT_EQ(trial.outcome.whole == 1, trial.counts() && boxes::is_gold(trial.number(0), 1 - trial.number(1)));
  }
}

TEST(Boxes, APlayedTrialShowsItsOwnCoins) {
  Lab lab({"boxes", {{"seed", "7"}}}, false);
  const Trials trials(find_example("boxes")->program({}), Seed{7});
  for (const Trial& trial : trials.first(10, true)) {
    lab.apply("step");
    settle(lab);
    EXPECT_EQ(seen(lab).sprites["coin-gold"], trial.counts() ? 1 + trial.outcome.whole : 0);
    EXPECT_EQ(seen(lab).sprites["coin-silver"], 1 - trial.outcome.whole);
  }
}

TEST(Boxes, TheSliderFillsTheBoxesAndASavedFigureKeepsIt) {
  Lab lab({"boxes-explain", {{"step", "2"}}}, false);
  lab.reveal(true);
  lab.apply("coins 1,0.5");
  EXPECT_EQ(seen(lab).sprites["coin-gold"], 101);
  EXPECT_THAT(seen(Lab(lab.recipe(), true)).all_words(), HasSubstr("100 of the 101 gold coins"));
}

}  // namespace
}  // namespace monty::staged
