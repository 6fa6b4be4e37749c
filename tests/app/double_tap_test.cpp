// The second tap of a double tap never works what the first one brought up.
#include <gmock/gmock.h>

#include "app/driver.h"

namespace monty {
namespace {

class DoubleTap : public testing::Driven {
 protected:
  Point place_of(std::string_view name) {
    rest();
    return find(name).value().area.centre();
  }
  void tap_twice(Point place, Point slip = {3, -2}) {
    click(place);
    for (int frames = 0; frames < 3; ++frames) frame(0.05);
    click(place + slip, 150);
    rest();
  }
  std::string played() { return lab().recipe().settings.text(setting::play); }
};

TEST_F(DoubleTap, OnADoorPicksItAndLeavesTheChoice) {
  for (const Viewport& screen : {Viewport{1280, 720}, Viewport{360, 640, 1, true}}) {
    viewport = screen;
    start();
    const Point door = place_of("Door 1");
    tap_twice(door);
    EXPECT_EQ(played(), "1");
    EXPECT_FALSE(session().student.can_hand_in());

    tap_twice(door);
    EXPECT_EQ(played(), "1,stay");
    EXPECT_TRUE(find("Play again")) << "the result stays in sight";
  }
}

TEST_F(DoubleTap, DoesNotHoldUpAQuickTapElsewhereOrSteadyTapping) {
  start();
  click(place_of("Door 1"));
  rest();
  click(app->place_of("switch").value().centre(), 100);
  EXPECT_EQ(played(), "1,switch");

  start();
  const Point door = place_of("Door 1");
  for (int taps = 0; taps < 3; ++taps) click(door, 300);
  EXPECT_EQ(played(), "1,stay");
}

TEST_F(DoubleTap, OnACounterCountsTwice) {
  start({"vote"});
  tap_twice(place_of("Votes for No difference, more"));
  EXPECT_EQ(lab().recipe().settings.values().at("hands"), "0,0,2");
  tap_twice(place_of("Answer No difference: 2 hands"));
  EXPECT_EQ(lab().recipe().settings.values().at("hands"), "0,0,4");
  start({"streaks-row"});
  tap_twice(place_of("Heads"));
  const Settings tapped = lab().recipe().settings;
  session().stage.apply("take-back");
  session().stage.apply("take-back");
  for (int flips = 0; flips < 2; ++flips) session().stage.apply("heads");
  EXPECT_EQ(tapped, lab().recipe().settings);
}

TEST_F(DoubleTap, LeavesAMenuOpenAndRevealRevealed) {
  start();
  tap_twice(place_of("More"));
  EXPECT_EQ(app->dialog(), ui::Dialog::more);
  start({"doors-simulate"});
  tap_twice(place_of("Reveal"));
  EXPECT_TRUE(lab().view().revealed);
}

TEST_F(DoubleTap, ThatClosesADialogPlaysNothingBehindIt) {
  start();
  const Point door = place_of("Door 1");
  press("More");
  tap_twice(door);
  EXPECT_EQ(app->dialog(), ui::Dialog::none);
  EXPECT_EQ(played(), "");
}

TEST_F(DoubleTap, OnAnyCardOpensItsExperimentAndNoMore) {
  start({"home"});
  rest();
  const auto cards = std::ranges::find(app->outline().sections, Section::Role::stage, &Section::role)->controls;
  ASSERT_GT(cards.size(), 10);
  const auto stage_after = [&](const std::function<void()>& taps) {
    start({"home", {{"seed", "7"}}});
    taps();
    rest();
    Recipe stage = lab().recipe();
    stage.settings.erase(setting::seed);
    return recipe_text({stage.scene, stage.settings});
  };
  for (const Control& card : cards) {
    const Point place = card.area.centre();
    EXPECT_EQ(stage_after([&] { tap_twice(place); }), stage_after([&] { click(place); })) << card.name;
  }
}

}  // namespace
}  // namespace monty
