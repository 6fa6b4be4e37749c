// The controls as a newcomer with only a mouse meets them.
#include <gmock/gmock.h>

#include "app/driver.h"
#include "app/ui/widgets/stops.h"
#include "core/text.h"
#include "support/sheet_rows.h"
#include "topics/doors/model/rules.h"

namespace monty {
namespace {

using Controls = testing::Driven;

TEST_F(Controls, TheFirstScreenHasDoorsAndKeepsItsSettingsBehindAButton) {
  start();
  EXPECT_TRUE(find("Door 3"));
  for (const char* name : {"Seed", "Priors", "Host opens"}) EXPECT_FALSE(find(name)) << name;
  press("Settings");
  for (const char* name : {"Seed", "Priors", "Host opens", "Doors slider", "Priors 1"}) EXPECT_TRUE(find(name)) << name;
}

TEST_F(Controls, AFieldGrowsToHoldALongChance) {
  const auto width_for = [this](const char* bias) {
    start({"doors-simulate", {{"host", "biased"}, {"bias", bias}}});
    press("More settings");
    return find("Bias").value().area.width;
  };
  EXPECT_GT(width_for("1/100000"), width_for("1/10") + 20);
}

TEST_F(Controls, SimulateHasOneRunButtonWithTrialsAndStrategiesInSight) {
  start({"doors-simulate"});
  EXPECT_TRUE(find("Games"));
  EXPECT_FALSE(find("Seed"));
  press("More settings");
  std::ptrdiff_t runs = 0;
  for (const Section& section : app->outline().sections)
    runs += std::ranges::count(section.controls, "Run", &Control::name);
  EXPECT_EQ(runs, 1);
}

TEST_F(Controls, APhonesBarLeadsHomeAndNeverOverflows) {
  viewport = {360, 640};
  start();
  press("Experiments");
  press("Doors");
  type("1y");
  for (const char* move : {"hide", "lesson next", "go doors-play"}) {
    session().stage.apply(move);
    rest();
    frame();
    for (const Section& section : app->outline().sections) {
      for (const Control& control : section.controls) EXPECT_LE(control.area.right(), 360) << control.name;
    }
  }
}

TEST_F(Controls, AScreenReaderGetsAParagraphWhole) {
  viewport = {360, 640};
  start({"dice-class"});
  EXPECT_THAT(app->story().sentences, ::testing::Contains("Count the rolls that make 7, and those that make 12."));
}

TEST_F(Controls, AScreenReaderGetsWordsThatNoSpaceParts) {
  start({"question", {{"ask", "你会换门吗"}, {"title", "1"}}});
  EXPECT_THAT(app->story().sentences, ::testing::Contains("你会换门吗"));
}

TEST_F(Controls, OnTheStageAControlKeepsItsIdWhenItsMoveChanges) {
  for (const auto& [scene, name] : {std::pair{"doors-play", "Door 1"}, {"doors-explain", "Next"}}) {
    start({scene, {{"seed", "7"}}});
    const unsigned id = find(name).value().id;
    press(name);
    rest();
    EXPECT_EQ(find(name).value().id, id) << name;
  }
}

TEST_F(Controls, TheDoorsSliderGoesFromThreeToAThousand) {
  start();
  press("Settings");
  const Rect track = find("Doors slider").value().area;
  drag(track.at(0.02, 0.5), track.at(1, 0.5));
  EXPECT_EQ(lab().settings().text(doors::setting::doors), "1000");
  drag(track.at(0.98, 0.5), track.at(0, 0.5));
  EXPECT_EQ(lab().settings().text(doors::setting::doors), "3");
}

TEST(Stops, MovingOneShareKeepsTheSumAtOne) {
  EXPECT_EQ(ui::shares_with(ui::read_shares("", 3), 0, {1, 2}), "1/2,1/4,1/4");
  EXPECT_EQ(ui::shares_with(ui::read_shares("1,0,0", 3), 0, {1, 2}), "1/2,1/4,1/4");
  for (int twentieths = 0; twentieths <= 20; ++twentieths) {
    Fraction sum;
    for (const auto& share : split(ui::shares_with(ui::read_shares("1/7,2/7,1/7,3/7", 4), 2, {twentieths, 20}), ',')) {
      sum += *Fraction::parse(share);
    }
    EXPECT_EQ(sum, 1);
  }
}

TEST_F(Controls, TwentyGamesEachIsTypedOnce) {
  start({"doors-class"});
  press("Games each");
  type("20\n");
  press("Row 1, group");
  type("a\n14\n6\nb\n13\t19\n7");
  EXPECT_EQ(testing::cells_in(session().tables.sheet().rows()),
            (Table{{"a", "14", "20", "6", "20"}, {"b", "13", "19", "7", "20"}}));
}

TEST_F(Controls, EnterAtARowsEndLeadsBelowWhereItsTypingBegan) {
  start({"doors-class"});
  press("Games each");
  type("20\n");
  press("Row 1, Switch wins");
  type("13\n7\n14\n6\n12\n8\n");
  press("Row 4, group");
  type("d\n11\n9\ne\n15\n5");
  EXPECT_EQ(testing::cells_in(session().tables.sheet().rows()), (Table{{"", "13", "20", "7", "20"},
                                                                       {"", "14", "20", "6", "20"},
                                                                       {"", "12", "20", "8", "20"},
                                                                       {"d", "11", "20", "9", "20"},
                                                                       {"e", "15", "20", "5", "20"}}));
}

TEST_F(Controls, TheTableIsEnteredAtItsCountsWhereTheNamesWereLeftOut) {
  start({"doors-class"});
  press("Row 1, Switch wins");
  type("13\n20\n7\n20");
  start({"doors-class"});
  key('t');
  type("14\n20\n6\n20");
  EXPECT_EQ(testing::cells_in(session().tables.sheet().rows()),
            (Table{{"", "13", "20", "7", "20"}, {"", "14", "20", "6", "20"}}));
}

TEST_F(Controls, ThePointCanBeDraggedOutOfTheCircle) {
  start({"circle"});
  const Settings before = lab().settings();
  const auto& controls = std::ranges::find(app->outline().sections, Section::Role::stage, &Section::role)->controls;
  const auto handle = std::find_if(controls.rbegin(), controls.rend(),
                                   [](const Control& each) { return each.role == Control::Role::handle; });
  ASSERT_NE(handle, controls.rend());
  const Point from = handle->area.centre();
  drag(from, from + Point{60, -60});
  EXPECT_NE(lab().settings(), before);
}

TEST_F(Controls, ANoticeKeepsOffTheHeadlineAndSimulateFitsASmallWindow) {
  viewport = {800, 600};
  start({"doors-simulate"});
  session().notices.tell(std::string(40, 'a') + " " + std::string(60, 'b') + " " + std::string(60, 'c'), true);
  frame();
  const auto section = [&](Section::Role role) {
    return *std::ranges::find(app->outline().sections, role, &Section::role);
  };
  EXPECT_LE(section(Section::Role::notice).area.bottom(), section(Section::Role::stage).area.y);
  EXPECT_EQ(section(Section::Role::panel).most_scroll, 0);
}

}  // namespace
}  // namespace monty
