#include "lab/changes.h"

#include <gmock/gmock.h>

#include "lab/lab.h"
#include "support/stages.h"

namespace monty {
namespace {

TEST(Moves, AMoveIsItsVerbItsArgumentAndThePlaceOfADrag) {
  const Move drag("slide ROWS 0.25,7");
  EXPECT_EQ(drag.verb(), "slide");
  EXPECT_EQ(drag.argument("slide ROWS"), "0.25,7");
  EXPECT_FALSE(drag.argument("slide ROW"));
  ASSERT_TRUE(drag.place());
  EXPECT_EQ(drag.place()->x, 0.25);
  EXPECT_EQ(drag.place()->y, 1);

  EXPECT_FALSE(Move("slide ROWS").place());
  EXPECT_FALSE(Move("votes 1,2,3").place());
  EXPECT_EQ(Move("show 2k").number("show"), 2000);
  EXPECT_FALSE(Move("show many").number("show"));
  EXPECT_EQ(Move("").verb(), "");
}

TEST(Changes, OneLeadsFromAnySettingsToAnyOthers) {
  const std::vector<Settings> all{{}, {{"a", "1"}}, {{"a", "2"}, {"b", ""}}, {{"b", ""}, {"c", "3"}}};
  for (const Settings& before : all) {
    for (const Settings& after : all) {
      const Change change = Change::between(before, after);
      Settings changed = before;
      change.apply_to(changed);
      EXPECT_EQ(changed, after);
      EXPECT_EQ(change.values.empty(), before == after);
    }
  }
}

TEST(Changes, OnlyALongerRunCarriesOn) {
  const Recipe recipe = testing::finished({"pi", {{"trials", "500"}}});
  const auto carries_on = [&](const char* name, const char* value) {
    return changed_recipe(find_scene("pi"), *make_scene(recipe), {.values = {{name, value}}}).history.has_value();
  };
  EXPECT_TRUE(carries_on("trials", "900"));
  EXPECT_FALSE(carries_on("trials", "100"));
  EXPECT_FALSE(carries_on("method", "halton"));
}

TEST(Changes, ADragStartsAnotherRunWhichCatchesUpUnlessTheFirstWasWaiting) {
  for (const auto& [scene, drag] :
       {std::pair{"galton", "slide ROWS 0.1,0"}, {"area", "to 0.6,0.5"}, {"builder", "more 0"}}) {
    for (const bool has_run : {false, true}) {
      Lab lab({scene, {{"seed", "7"}}}, false);
      if (has_run) lab.apply("finish");
      const Settings before = lab.settings();
      lab.apply(drag);
      EXPECT_NE(lab.settings(), before) << scene;
      EXPECT_EQ(lab.scene().is_waiting(), !has_run) << scene;
    }
  }
}

TEST(Changes, ARunStillCatchesUpAfterSettingsThatHaveNone) {
  Lab lab({"area", {{"curve", "sqrt(x)"}, {"from", "0"}, {"to", "1"}}}, false);
  lab.apply("finish");
  lab.apply("from 0,0.5");
  ASSERT_EQ(lab.scene().run_state(), Scene::RunState::none);
  lab.apply("from 0.5,0.5");
  EXPECT_GT(latest(lab.recipe().history.value_or(History{})).trials, 0);
  EXPECT_FALSE(lab.scene().is_waiting());
}

}  // namespace
}  // namespace monty
