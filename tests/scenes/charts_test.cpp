// What scenes share: the pager, the convergence chart and the way to run.
#include <gmock/gmock.h>

#include "activities/simulate/convergence_chart.h"
#include "scenes/running.h"
#include "support/stages.h"

namespace monty {
namespace {

using ::testing::ElementsAre;

TEST(Pager, NextAndBackWalkEveryPageAndEachReopensFromItsRecipe) {
  for (const auto& [name, turns] :
       {std::pair("doors-cases", 3), {"doors-explain", 6}, {"dice-explain", 2}, {"own-explain", 3}}) {
    Lab lab({name}, false);
    lab.apply("reveal");
    settle(lab);
    const auto headline = [&] { return lab.scene().heading(lab.view()).headline; };
    std::vector<std::string> seen;
    for (int turn = 0; turn < turns; ++turn) {
      seen.push_back(headline());
      lab.apply(lab.move_for_key("right").value_or(""));
      EXPECT_NE(headline(), seen.back()) << name;
      EXPECT_EQ(make_scene(lab.recipe())->heading({}).headline, headline()) << name;
    }
    EXPECT_TRUE(lab.move_for_key("right").value_or("").starts_with("go ")) << name;
    for (; !seen.empty(); seen.pop_back()) {
      lab.apply(lab.move_for_key("left").value_or(""));
      EXPECT_EQ(headline(), seen.back()) << name;
    }
    EXPECT_EQ(lab.move_for_key("left"), std::nullopt) << name;
  }
}

TEST(ConvergenceChart, EqualLevelsAreDrawnOnceAndHoverGivesTheInterval) {
  const auto wins = [](const Checkpoint& now) { return share("wins", "Wins", {{now.counts["wins"], now.trials}}); };
  const History history{{4, {{"wins", 1}}}, {100, {{"wins", 50}}}};
  const Exact half(Fraction(1, 2));
  const Chart chart = convergence_chart({{"a", {}, wins, half}, {"b", {}, wins, half}}, history,
                                        axis_of_trials(100, "games"), trial_noun, light_theme);
  std::vector<std::string> names;
  names.reserve(chart.series.size());
  for (const Series& series : chart.series) names.push_back(series.name);
  EXPECT_THAT(names, ElementsAre("a", "1/2", "b"));
  EXPECT_EQ(chart.y.unit, Axis::Unit::percent);
  EXPECT_EQ(chart.tell_sample(chart.series[0], chart.series[0].samples.back()), "a: 50.0% (40.4% to 59.6%)");
}

TEST(Running, SamplesStepPauseAndResumeAsTrialsDo) {
  for (const char* name : {"dice", "dice-samples", "doors-sceptic"}) {
    Lab lab({name, {{"seed", "7"}, {"trials", "150"}}}, false);
    for (const char* move : {"step", "step"}) lab.apply(move);
    settle(lab);
    EXPECT_EQ(done(lab), 2) << name;
    lab.apply("run");
    lab.advance(0.3);
    lab.apply("pause");
    settle(lab);
    EXPECT_EQ(done(lab), 3) << name << ": the trial that is being acted out is seen to its end";
    const auto reopened = make_scene(lab.recipe());
    reopened->apply("finish");
    while (reopened->animating()) reopened->advance(0.1, {});
    lab.apply("finish");
    settle(lab);
    EXPECT_EQ(reopened->recipe().history, lab.recipe().history) << name;
    EXPECT_EQ(reopened->chart_data(lab.view()), lab.scene().chart_data(lab.view())) << name;
  }
}

}  // namespace
}  // namespace monty
