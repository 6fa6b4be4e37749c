// What release 8f27d20 stored keeps the events that it counted and the question that it asked.
#include <gmock/gmock.h>

#include "activities/pool/usual_events.h"
#include "activities/topic.h"
#include "classroom/hand_in.h"
#include "formats/lessons/lesson_file.h"
#include "lab/figure.h"
#include "lab/lab.h"
#include "lesson/lesson_steps.h"

namespace monty {
namespace earlier_events {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

Recipe figure(const std::string& name) {
  return read_figure(std::filesystem::path(MONTY_TEST_DATA "/release-8f27d20/figures") / (name + ".svg"));
}

std::string headline(Lab& lab) { return lab.scene().heading(lab.view()).headline; }

TEST(EarlierEvents, AClassFigureKeepsItsColumnsAndTheirChancesWhenItIsSavedAgain) {
  for (const auto& [name, finding, chance] : std::vector<std::tuple<std::string, std::string, std::string>>{
           {"dice-class-three", "7% of rolls made 7", "5/72"},
           {"galton-class-leaning", "35% at an edge", "3720087/2500000000"},
           {"streaks-class-100", "90% of rows had a run of 5",
            "615881496777564687834247500175/633825300114114700748351602688"}}) {
    SCOPED_TRACE(name);
    Recipe recipe = figure(name);
    for (int saves = 0; saves < 2; ++saves) {
      Lab lab(recipe, true);
      EXPECT_THAT(headline(lab), HasSubstr(finding));
      EXPECT_EQ(lab.kind().table->chances(lab.rules()).front().value().text(), chance);
      recipe = reopened(parse_recipe(recipe_text(lab.recipe())), "again.svg");
    }
  }
}

TEST(EarlierEvents, SevensWithThreeDiceStayOutOfTheTableOfTens) {
  Lab lab(figure("dice-class-three"), true);
  EXPECT_TRUE(lab.is_relevant(usual_events));
  lab.change(usual_events, "");
  EXPECT_TRUE(lab.recipe().class_rows.empty());
  EXPECT_FALSE(lab.is_relevant(usual_events));
  EXPECT_THAT(lab.kind().table->under(lab.rules()).column_keys(), ElementsAre("sum10", "sum18"));
  const auto kept = lab.classroom().tables().filled();
  ASSERT_EQ(kept.size(), 1U);
  lab.use_rules(Settings(kept.front()->key.settings));
  EXPECT_EQ(lab.recipe().class_rows, figure("dice-class-three").class_rows);
}

TEST(EarlierEvents, HandInLinesSayWhichEventsTheyCounted) {
  const TableKind& table = *find_scene("dice-class").table;
  const Settings rules{{"set:DICE", "3"}};
  const auto is_usual = [&](const std::string& key) {
    const std::string line = hand_in_line({{"Ana", {{3, 36}, {4, 36}}}, sitting_from(1)}, table, key);
    return rules_for_tallies(table, line, rules).has(usual_events);
  };
  EXPECT_TRUE(is_usual("DICE=3 SIDES=6"));
  EXPECT_FALSE(is_usual(table.rules_key(rules)));
}

TEST(EarlierEvents, AVoteOnStreaksKeepsItsQuestionAndTheClassCountsThatRun) {
  for (const auto& [recipe, is_figure, length] : std::vector<std::tuple<Recipe, bool, std::string>>{
           {figure("streaks-vote"), true, "4"},
           {figure("streaks-vote-10"), true, "3"},
           {Recipe{"streaks-vote", {{"votes", "4,12,6"}}}, false, "4"}}) {
    Lab lab(recipe, is_figure);
    const std::string votes = lab.view().votes.text();
    EXPECT_EQ(lab.kind().ballot->right(lab.settings()), 2);
    lab.apply("go streaks-class");
    EXPECT_THAT(lab.kind().table->under(lab.rules()).column_keys(), ElementsAre("run" + length));
    lab.apply("go streaks-vote");
    EXPECT_THAT(headline(lab), HasSubstr("come " + length + " times"));
    EXPECT_EQ(lab.view().votes.text(), votes);
  }
}

TEST(EarlierEvents, StreaksBegunInTheWindowVoteOnAndCountARunOfFive) {
  Lab lab;
  lab.apply("go streaks-vote");
  EXPECT_THAT(headline(lab), HasSubstr("come 5 times"));
  lab.apply("go streaks-class");
  EXPECT_THAT(lab.kind().table->under(lab.rules()).column_keys(), ElementsAre("long"));
  // A table that an earlier Monty kept has no settings.
  lab.use_rules({});
  lab.apply("go streaks-vote");
  EXPECT_THAT(headline(lab), HasSubstr("come 5 times"));
}

TEST(EarlierEvents, TheOtherScenesOfStreaksKeepTheirRun) {
  for (const std::string name : {"streaks", "streaks-explain"})
    EXPECT_EQ(Lab(figure(name), true).rules().values().at("run-length"), "2") << "in 6 tosses";
}

TEST(EarlierEvents, ALessonInATeachersOwnWordsKeepsItsRightAnswer) {
  const LessonFile lesson = parse_lesson(R"(format = 1
title = "Coins"
[[step]]
title = "Vote"
scene = "streaks-vote"
[[step.question]]
text = "Four alike, one after another?"
)");
  EXPECT_EQ(find_scene("streaks-vote").ballot->right(lesson.steps[0].settings), 2);
  Lab lab(step_recipe(lesson, 0), false);
  EXPECT_THAT(headline(lab), HasSubstr("come 4 times"));
}

}  // namespace
}  // namespace earlier_events
}  // namespace monty
