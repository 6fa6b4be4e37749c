// A ready-made experiment's results, from a student's screen to the teacher's table.
#include <gmock/gmock.h>

#include "app/driver.h"
#include "support/stages.h"

namespace monty {
namespace {

using ::testing::HasSubstr;
using HandingIn = testing::Driven;

TEST_F(HandingIn, ALineGoesToItsOwnExperimentsTableAndIsKept) {
  start(testing::finished({"birthday", {{"trials", "10"}, {parameter_key("PEOPLE"), "30"}}}));
  const std::string line = session().student.hand_in_line("Ana");
  const auto played = lab().scene().played_row().value().row.tallies;
  EXPECT_EQ(played.at(0).games, 10);
  session().tables.take({{}, line});
  EXPECT_EQ(lab().kind().name, "birthday-class");
  session().tables.take({{}, line + "\n" + line});
  EXPECT_EQ(lab().recipe().class_rows, (std::vector<ClassRow>{{"Ana", played}}));

  start({"birthday-class", {{parameter_key("PEOPLE"), "30"}}});
  EXPECT_EQ(lab().recipe().class_rows.size(), 1);
  start({"birthday-class"});
  EXPECT_TRUE(lab().recipe().class_rows.empty());
  session().tables.take({{}, line});
  EXPECT_THAT(session().notices.current()->text, HasSubstr("other rules"));
  session().stage.apply("go doors-class");
  EXPECT_TRUE(lab().recipe().class_rows.empty());
}

TEST(ReadyMadeTables, CountEventsWhoseChancesAreKnown) {
  const auto chances = [](const char* scene, const Settings& rules = {}) {
    std::string text;
    for (const auto& chance : find_scene(scene).table->chances(rules)) text += chance.value_or(-1).text() + " ";
    return text;
  };
  EXPECT_EQ(chances("medical-test-class"), "10/109 ");
  EXPECT_EQ(chances("dice-class"), "1/6 1/36 ");
  EXPECT_EQ(chances("streaks-class", {{parameter_key("TOSSES"), "5"}}), "1/16 ");
  EXPECT_EQ(chances("birthday-class", {{parameter_key("PEOPLE"), "2"}}), "1/365 ");
  EXPECT_EQ(chances("boxes-class"), "2/3 ");
  EXPECT_EQ(chances("prisoners-class"), "1/3 ");
  EXPECT_EQ(chances("galton-class"), "63/256 1/512 ");
  EXPECT_EQ(chances("galton-class", {{parameter_key("ROWS"), "3"}}), "3/4 1/4 ");
  EXPECT_EQ(chances("ruin-class"), "3/10 ");
}

TEST(ReadyMadeTables, RulesAreTheSameHoweverTheyWereTyped) {
  const auto& key = find_scene("ruin-class").table->rules_key;
  EXPECT_EQ(key({}), "GOAL=10 START=3 WIN=0.5");
  EXPECT_EQ(key({{parameter_key("WIN"), "1/2"}, {parameter_key("GOAL"), "10"}}), key({}));
}

}  // namespace
}  // namespace monty
