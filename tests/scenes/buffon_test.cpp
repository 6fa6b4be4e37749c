#include <gmock/gmock.h>

#include "scenes/notebook.h"
#include "scenes/running.h"
#include "support/stages.h"
#include "topics/buffon/view/floor.h"

namespace monty {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

/// Also notes the beads on crossings, which are the only white discs, and any density.
class FloorNotebook : public Notebook {
 public:
  FloorNotebook(const Scene& scene, const View& view) : Notebook(stage_surface(960, 540, view)) {
    scene.draw_picture(*this, area, view);
  }
  void box(Rect place, double radius, double, Colour colour) override {
    if (radius > 0 && colour == rgb(0xffffff) && place.y < area.bottom() - 30) beads.push_back(place.centre());
    if (radius == 0 && colour == buffon::paint_for(theme()).seam && place.width > 100)
      lines.push_back(place.centre().y);
  }
  void image(const Image& pixels, Rect) override { density = pixels; }

  Rect area{0, 0, 500, 400};
  std::vector<Point> beads;
  std::vector<double> lines;
  Image density;
};

TEST(BuffonScene, EveryLineCrossedGetsABeadThatLiesOnALine) {
  for (const char* length : {"0.4", "1", "2.5"}) {
    const Recipe recipe = testing::finished({"buffon", {{"trials", "200"}, {"length", length}}});
    const FloorNotebook floor(*make_scene(recipe), {});
    EXPECT_EQ(floor.beads.size(), latest(*recipe.history).counts["lines"]) << length;
    for (const Point bead : floor.beads)
      EXPECT_THAT(floor.lines, ::testing::Contains(::testing::DoubleNear(bead.y, 1e-3))) << length;
  }
}

TEST(BuffonScene, TheDensityIsBrightAlongTheLinesAndDarkBetweenThem) {
  const FloorNotebook floor(*make_scene(testing::finished({"buffon", {{"trials", "2e5"}}})), {});
  // The middle of the floor is a line.
  const auto red_at = [&](double below_middle) {
    const int y = floor.density.height / 2 + static_cast<int>(below_middle * (floor.lines[1] - floor.lines[0]));
    int sum = 0;
    for (int x = 0; x < floor.density.width; ++x) sum += floor.density.at(x, y).r;
    return sum / floor.density.width;
  };
  ASSERT_GT(floor.density.width, 0);
  EXPECT_GT(red_at(0), 210);
  EXPECT_LT(red_at(0.5), 150);
}

TEST(BuffonScene, TheAnswersWaitForReveal) {
  const auto scene = make_scene(testing::finished({"buffon"}));
  EXPECT_THAT(drawn(*scene, {}, {1280, 720}).all_words(), AllOf(HasSubstr("3.14159…"), HasSubstr("63.7%")));
  EXPECT_THAT(drawn(*scene, {.revealed = false}, {1280, 720}).all_words(),
              AllOf(Not(HasSubstr("3.14159")), Not(HasSubstr("63.7%"))));
}

TEST(BuffonScene, NeedlesLightUpOnceTheyLandAndWithReducedMotionAtOnce) {
  for (const bool calm : {false, true}) {
    const Recipe recipe{"buffon", {{"seed", "7"}, {"trials", "100"}}};
    Lab lab(recipe, false);
    lab.view().calm = calm;
    lab.apply("finish");
    while (done(lab) < 100) lab.advance(0.001);
    const std::uint64_t lines = latest(*testing::finished(recipe).history).counts["lines"];
    EXPECT_EQ(lab.scene().animating(), !calm);
    EXPECT_EQ(FloorNotebook(lab.scene(), lab.view()).beads.size() == lines, calm);
    settle(lab);
    EXPECT_EQ(FloorNotebook(lab.scene(), lab.view()).beads.size(), lines);
  }
}

}  // namespace
}  // namespace monty
