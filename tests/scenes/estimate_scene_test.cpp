// An experiment in C++ has a scene before anyone draws it a stage.
#include "activities/simulate/estimate_scene.h"

#include <gmock/gmock.h>

#include "lab/catalogue.h"
#include "scenes/notebook.h"
#include "support/die_experiment.h"

namespace monty {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

TEST(EstimateScene, RunsTheModelAndHoldsItsExactValueBack) {
  const SceneKind kind = estimate_scene(testing::die_experiment);
  const auto scene = make_scene(kind, {"die", {{"seed", "7"}, {"set:SIDES", "4"}}});
  const View hidden{.revealed = false, .is_figure = false};
  EXPECT_EQ(scene->heading(hidden).headline, "What will 600 rolls show?");
  scene->apply("finish");
  while (scene->animating()) scene->advance(1.0 / 60, hidden);
  EXPECT_EQ(scene->caption(), "A die of 4 sides · 600 rolls · seed 7");

  const auto ones = kind.run(scene->recipe().settings).job.count(0, 600)["1"];
  const Row last = scene->chart_data({}).back();
  EXPECT_EQ(last.front(), "600");
  EXPECT_DOUBLE_EQ(std::stod(last.at(2)), static_cast<double>(ones) / 600);
  EXPECT_EQ(last.back(), "0.25");
  EXPECT_EQ(scene->chart_data(hidden).back().back(), "");
  for (const FigureSize size : {FigureSize{1280, 720}, FigureSize{360, 640}}) {
    EXPECT_THAT(drawn(*scene, {}, size).all_words(), HasSubstr("exact 25"));
    EXPECT_THAT(drawn(*scene, hidden, size).all_words(), Not(HasSubstr("1/4")));
    EXPECT_THAT(drawn(*scene, hidden, size).all_words(), Not(HasSubstr("exact 25")));
  }
}

}  // namespace
}  // namespace monty
