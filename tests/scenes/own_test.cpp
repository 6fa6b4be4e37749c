// The scenes of a user's own program.
#include <gmock/gmock.h>

#include "experiment/program/model.h"
#include "lab/figure.h"
#include "scenes/notebook.h"
#include "scenes/running.h"
#include "stage/problem.h"
#include "support/stages.h"
#include "topics/own/view/table.h"

namespace monty {
namespace {

using ::testing::AllOf;
using testing::example;
using testing::finished;
using ::testing::HasSubstr;
using ::testing::Not;
using testing::returning;

std::string words(const Lab& lab) { return drawn(lab.scene(), lab.view(), {1280, 720}).all_words(); }

Lab lab_of(const std::string& scene, const std::string& source) {
  return Lab({scene, {{"source", source}, {"seed", "7"}}}, false);
}

void make(Lab& lab, const std::string& move) {
  lab.apply(move);
  settle(lab);
}

TEST(Own, TheAnswerWaitsForRevealInEveryScene) {
  Lab lab = lab_of("own-play", example("medical-test"));
  for (const bool revealed : {false, true}) {
    lab.reveal(revealed);
    const auto shows = [&](const char* answer) { return words(lab).find(answer) != std::string::npos; };
    for (const char* move : {"go own-play", "skip"}) make(lab, move);
    EXPECT_EQ(shows("/109"), revealed);
    for (const char* move : {"go own-simulate", "finish"}) make(lab, move);
    EXPECT_EQ(shows("10/109"), revealed);
    for (const char* move : {"go own-explain", "page 3"}) make(lab, move);
    EXPECT_EQ(shows("981"), revealed);
    make(lab, "page 4");
    EXPECT_EQ(shows("9/1000 ÷ 981/10000 = 10/109"), revealed);
  }
}

TEST(Own, PlayNamesEachDrawOfTheTrialThatASimulationCounts) {
  Lab lab({"own-play", {{"seed", "7"}}}, false);
  const python::Replay third = python::replay(program::read_program({}), Seed{7}, 2);
  for (const char* move : {"again", "again"}) make(lab, move);
  EXPECT_THAT(words(lab), AllOf(HasSubstr("Trial 3: " + third.draws[0].text()), HasSubstr("red = randint(1, SIDES)"),
                                Not(HasSubstr("returns"))));
  make(lab, "draw");
  EXPECT_THAT(words(lab), HasSubstr("Trial 3 returns " + third.outcome.text()));
  EXPECT_EQ(words(Lab(lab.recipe(), true)), words(lab));
}

TEST(Own, TheWindowCountsWhatRenderCountsEvenAfterReopening) {
  for (const std::string outcome : {"gauss(0, 1)", "(randint(1, 40), randint(1, 40))"}) {
    Lab lab = lab_of("own-simulate", returning(outcome));
    lab.change(program::setting::trials, "1234");
    make(lab, "finish");
    Lab again(reopened(parse_recipe(recipe_text(lab.recipe())), "a.png"), true);
    EXPECT_EQ(done(again), 1234);
    again.change(program::setting::trials, "1e5");
    make(again, "finish");
    const Recipe whole = finished({"own-simulate", {{"source", returning(outcome)}, {"trials", "1e5"}}});
    EXPECT_EQ(again.recipe().history, whole.history);
    EXPECT_LT(recipe_text(whole).size(), 100'000);
  }
}

TEST(Own, TheScenesShareTheSourceAndItsParameters) {
  Lab lab({"own-play"}, false);
  lab.change(*lab.parameters()->list().at(0), "4");
  lab.apply("go own-explain");
  EXPECT_THAT(lab.scene().caption(), HasSubstr("SIDES = 4"));
  lab.change(program::setting::source, std::string(program::first_example) + "# A remark\n");
  EXPECT_THAT(lab.scene().caption(), HasSubstr("SIDES = 4"));
  lab.change(program::setting::source, "SIDES = 8\ndef trial():\n    return SIDES\n");
  lab.apply("go own-play");
  EXPECT_THAT(lab.scene().caption(), HasSubstr("SIDES = 8")) << "a constant that is edited beats its control";
  lab.change(program::setting::source, "def one():\n    return 1\ndef two():\n    return 2\n");
  EXPECT_THAT(lab.scene().caption(), HasSubstr("one()"));
  lab.use_rules(program::examples().at(1).settings);
  EXPECT_THAT(lab.scene().caption(), HasSubstr("trial() with ILL = 0.01"));
}

TEST(Own, ARefusedSourceNamesItsLineAndChangesNothing) {
  Lab lab({"own-simulate", {{"set:SIDES", "4"}}}, false);
  try {
    lab.change(program::setting::source, "def trial():\n    return (1 +\n");
    FAIL();
  } catch (const python::ProgramError& error) {
    EXPECT_EQ(error.problem.line, 2);
  }
  EXPECT_THAT(lab.scene().caption(), HasSubstr("SIDES = 4"));
}

TEST(Own, AMistakeMetLaterReachesTheEditor) {
  Lab solved = lab_of("own-explain", returning("1 / randint(0, 9)"));
  settle(solved);
  EXPECT_THAT(program::problem_in(solved.scene())->message, HasSubstr("1/10"));

  Lab run = lab_of("own-simulate", returning("1 / round(gauss(30, 20))"));
  settle(run);
  EXPECT_FALSE(program::problem_in(run.scene())) << "a continuous draw is no mistake";
  make(run, "finish");
  EXPECT_EQ(program::problem_in(run.scene())->line, 3);
  EXPECT_THAT(words(run), HasSubstr(" gave "));
  EXPECT_FALSE(program::problem_in(Lab().scene()));
}

TEST(Own, ATrialThatNeverEndsIsSpreadOverManyFrames) {
  Lab lab = lab_of("own-play", "def trial():\n    n = 0\n    while True:\n        n += 1\n");
  EXPECT_GT(settle(lab), 10.0 / 60);
  EXPECT_THAT(words(lab), HasSubstr("Something goes wrong"));
}

TEST(Own, ABranchUnfoldsWhenPressed) {
  Lab lab({"own-explain", {{"step", "2"}}}, false);
  EXPECT_THAT(words(lab), Not(HasSubstr("\n12\n")));
  make(lab, "unfold 6");
  EXPECT_THAT(words(lab), HasSubstr("\n12\n"));
}

TEST(Own, OnlyAThrowOfSixSidesIsShownAsADie) {
  const python::Experiment program("SIX = 6\nSIDES = 20\ndef trial():\n  return 1\n");
  const auto is_die = [&](const char* source) {
    return program::is_die({.source = source, .value = python::Datum::of_whole(3)}, program);
  };
  for (const char* source : {"randint(1, 6)", "random.randint(1,SIX)", "randrange(1, 7)"})
    EXPECT_TRUE(is_die(source)) << source;
  for (const char* source : {"randint(1, 16)", "randint(0, 6)", "randrange(6)", "randint(1, SIDES)"})
    EXPECT_FALSE(is_die(source)) << source;
}

}  // namespace
}  // namespace monty
