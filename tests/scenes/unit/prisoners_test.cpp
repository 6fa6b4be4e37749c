#include <gmock/gmock.h>

#include "experiment/program/ready_made.h"
#include "scenes/unit/staging.h"
#include "stage/props/door.h"
#include "topics/prisoners/view/prison.h"

namespace monty::staged {
namespace {

using namespace monty::testing;
using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

TEST(PrisonersStage, EachTrialIsActedAsItWasDrawn) {
  const python::Experiment program = find_example("prisoners")->program({});
  Lab lab({"prisoners", {{"seed", "7"}}}, false);
  for (std::uint64_t trial = 0; trial < 8; ++trial) {
    const auto draws = python::replay(program, read_seed(lab.settings()), trial).draws;
    lab.apply("step");
    lab.advance(0.01);
    EXPECT_FALSE(drawn(lab.scene(), lab.view(), {1280, 720}).sprites.contains("pardon"));
    settle(lab);
    EXPECT_THAT(lab.scene().heading(lab.view()).headline, HasSubstr(draws[0].value.string + " is pardoned"));
    EXPECT_THAT(words_on(lab), HasSubstr(draws[1].value.string + " is not pardoned."));
  }
}

TEST(PrisonersStage, TheSixCasesGiveTheSolversAnswer) {
  const Table cases = make_scene(finished({"prisoners-explain"}))->chart_data({});
  std::string pardoned;
  for (const Row& row : cases) pardoned += row[2] == "B" ? row[0] : "";
  EXPECT_EQ(pardoned, "ACC");
  EXPECT_THAT(words_on({"prisoners-explain"}), AllOf(HasSubstr("A: 1/3"), HasSubstr("switch: 2/3")));
  EXPECT_THAT(words_on({"prisoners-explain"}, false), AllOf(Not(HasSubstr("/3")), Not(HasSubstr("door"))));
}

TEST(PrisonersStage, UnmaskedTheCellsAreDoorsAndTheWardenIsTheHost) {
  const auto seen = [](double unmasked) {
    return painted(
        [&](Canvas& canvas) { draw_prison(canvas, canvas.bounds(), {.named = 1, .unmasked = unmasked}, {}); });
  };
  constexpr Colour hosts_jacket = rgb(0x1b8f84);
  constexpr Rect whole{0, 0, 640, 400};
  const Image prison = seen(0);
  const Image show = seen(1);
  EXPECT_EQ(pixels_like(prison, whole, door_blue) + pixels_like(prison, whole, hosts_jacket), 0);
  EXPECT_GT(pixels_like(show, whole, hosts_jacket), 500);
  EXPECT_GT(pixels_like(show, {30, 150, 120, 190}, door_blue), 8000);
  EXPECT_EQ(pixels_like(show, {210, 150, 90, 190}, door_blue), 0) << "the second is open";
}

TEST(PrisonersStage, TheDisguiseCanBeDraggedBackOn) {
  Lab lab({"prisoners-explain", {{"seed", "7"}, {"step", "4"}}}, false);
  lab.apply("reveal");
  settle(lab);
  EXPECT_TRUE(drawn(lab.scene(), lab.view(), {1280, 720}).sprites.contains("goat"));
  lab.apply("unmask 0,0.5");
  settle(lab);
  EXPECT_EQ(drawn(lab.scene(), lab.view(), {1280, 720}).sprites.at("cell"), 6);
}

}  // namespace
}  // namespace monty::staged
