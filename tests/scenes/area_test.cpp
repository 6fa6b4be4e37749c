#include <gmock/gmock.h>

#include "scenes/notebook.h"
#include "scenes/running.h"
#include "scenes/unit/staging.h"
#include "support/stages.h"
#include "topics/area/model/model.h"

namespace monty {
namespace {

using testing::words_on;

using ::testing::HasSubstr;
using ::testing::Not;

TEST(AreaScene, RevealGivesTheIntegral) {
  Lab lab({"area", {{"seed", "7"}}}, false);
  lab.apply("finish");
  settle(lab);
  EXPECT_THAT(words_on(lab), HasSubstr("5,000 dots put the area at 1.598"));
  EXPECT_THAT(words_on(lab), Not(HasSubstr("1.5698")));
  lab.apply("reveal");
  EXPECT_THAT(words_on(lab), HasSubstr("The integral is 1.569854"));
}

TEST(AreaScene, ADraggedEndChangesTheSettingAndTheRunKeepsUp) {
  Lab lab({"area", {{"seed", "7"}, {"to", "10"}}}, false);
  lab.apply("to 0.5,0.5");
  EXPECT_EQ(lab.settings().values().at("to"), "5");
  EXPECT_EQ(done(lab), 0);
  lab.apply("finish");
  settle(lab);
  // The paper has stayed still, from −2 to 12.
  lab.apply("from 0,0.5");
  EXPECT_EQ(lab.settings().values().at("from"), "-2");
  EXPECT_EQ(lab.recipe().history, testing::finished({"area", {{"from", "-2"}, {"to", "5"}}}).history);
  lab.apply("from 0.5,0.5");
  EXPECT_EQ(lab.settings().values().at("from"), "-2") << "one end cannot be put on the other";
}

TEST(AreaScene, APoleIsShownUntilAnEndIsDraggedClearOfIt) {
  Lab lab({"area", {{"curve", "ln x"}, {"to", "10"}}}, false);
  EXPECT_THAT(lab.scene().heading(lab.view()).headline, HasSubstr("The curve is unbounded at x = 0"));
  EXPECT_TRUE(drawn(lab.scene(), lab.view(), {1280, 720}).is_finite);
  EXPECT_THROW(lab.apply("run"), InputError);
  lab.apply("from 0.5,0.5");
  lab.apply("finish");
  settle(lab);
  EXPECT_EQ(done(lab), 5000);
}

TEST(AreaScene, SamplesFollowItsCurveAndItsEnds) {
  Lab lab({"area-samples", {{"seed", "7"}}}, false);
  lab.apply("go area");
  lab.change(area::setting::curve, "ln x");
  lab.apply("go area-samples");
  EXPECT_THAT(words_on(lab), HasSubstr("The curve is unbounded at x = 0"));
  lab.change(area::setting::from, "1.5");
  EXPECT_THAT(lab.scene().caption(), HasSubstr("y = ln x from 1.5 to 3 · 0 samples"));
  lab.apply("finish");
  settle(lab);
  EXPECT_EQ(done(lab), 1000);
  lab.apply("go area");
  EXPECT_THAT(lab.scene().caption(), HasSubstr("from 1.5 to 3"));
  lab.apply("to 0.381,0.5");
  lab.apply("go area-samples");
  EXPECT_THAT(lab.scene().caption(), HasSubstr("from 1.5 to 2 · 0 samples"));
}

TEST(AreaScene, TheCotangentHasAreaBetweenItsPoles) {
  EXPECT_THAT(words_on(Lab({"area", {{"curve", "cot x"}, {"from", "1"}, {"to", "4"}}}, false)),
              HasSubstr("unbounded at x = 3.14159"));
  Lab lab({"area", {{"curve", "cot x"}, {"from", "pi/6"}, {"to", "pi/2"}}}, false);
  lab.apply("reveal");
  EXPECT_THAT(words_on(lab), HasSubstr("The integral is 0.6931472")) << "ln 2";
}

/// Keeps the density, which is the only image on the stage.
class DensityKeeper : public Notebook {
 public:
  using Notebook::Notebook;
  void image(const Image& pixels, Rect) override { kept = pixels; }

  Image kept;
};

TEST(AreaScene, ManyDotsMakeADensityWithNegativeAreaColouredApart) {
  const auto scene = make_scene(testing::finished({"area", {{"curve", "sin x"}, {"to", "2pi"}, {"trials", "300000"}}}));
  DensityKeeper canvas(stage_surface(480, 360, {}));
  draw_stage(canvas, *scene, {});
  const auto at = [&](int eighths_across, int eighths_down) {
    return canvas.kept.at(canvas.kept.width * eighths_across / 8, canvas.kept.height * eighths_down / 8);
  };
  EXPECT_GT(at(2, 2).g, at(2, 2).r + 50) << "green above the axis";
  EXPECT_GT(at(6, 6).b, at(6, 6).g + 50) << "purple below it";
  EXPECT_NEAR(at(2, 6).r, at(2, 6).b, 20) << "grey outside";
}

}  // namespace
}  // namespace monty
