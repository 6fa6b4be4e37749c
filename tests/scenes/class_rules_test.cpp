// Class under any rules: the vote, the instructions and the count are about the same thing.
#include <gmock/gmock.h>

#include <cmath>
#include <map>
#include <set>

#include "activities/topic.h"
#include "classroom/hand_in.h"
#include "classroom/tallies/tallies.h"
#include "core/numbers.h"
#include "core/text.h"
#include "experiment/program/solving.h"
#include "lab/figure.h"
#include "lab/lab.h"
#include "lesson/built_in.h"
#include "scenes/notebook.h"
#include "support/stages.h"

namespace monty {
namespace class_rules {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

/// From "DICE=1 SIDES=4" or "doors=4 host=devil".
Settings given(std::string_view text) {
  Settings settings{{"seed", "7"}};
  for (const std::string& piece : split(text, ' ')) {
    const auto sides = split(piece, '=');
    settings.set(sides[0] == lower(sides[0]) ? sides[0] : parameter_key(sides[0]), sides[1]);
  }
  return settings;
}

const Topic& topic_named(const std::string& id) { return *find_scene(id + "-class").topic; }

std::vector<std::string> rules_to_try(std::string_view id) {
  const std::map<std::string_view, std::string_view> others{
      {"dice", "DICE=1;DICE=1 SIDES=2;DICE=1 SIDES=12;SIDES=2;SIDES=4;SIDES=20;DICE=3;DICE=3 SIDES=4;DICE=12"},
      {"streaks",
       "TOSSES=1;TOSSES=2;TOSSES=3;TOSSES=4;TOSSES=5;TOSSES=15;TOSSES=16;TOSSES=31;TOSSES=32;TOSSES=60;"
       "run-length=4;run-length=10;TOSSES=6 run-length=9"},
      {"galton", "ROWS=1;ROWS=1 RIGHT=0.4;ROWS=2;ROWS=3;ROWS=24;RIGHT=0;RIGHT=0.1;RIGHT=0.4;RIGHT=0.7 ROWS=5;RIGHT=1"},
      {"birthday", "PEOPLE=1;PEOPLE=2;PEOPLE=15;PEOPLE=40"},
      {"ruin", "START=0;START=10;GOAL=6;GOAL=20 START=15;WIN=0.45;WIN=1"},
      {"medical-test", "ILL=0.5;ILL=1;FALSE_ALARM=0.01 ILL=0.2;SENSITIVITY=0.5"}};
  std::vector<std::string> all = split(others.contains(id) ? others.at(id) : "", ';');
  all.emplace_back("");
  return all;
}

void for_every_program(const std::function<void(const Topic&, const Settings&)>& test) {
  for (const Topic& topic : topics()) {
    if (topic.pooling.plan == nullptr) continue;
    for (const std::string& rules : rules_to_try(topic.id)) {
      SCOPED_TRACE(std::string(topic.id) + " " + rules);
      test(topic, with_starting_rules(find_scene(topic.scene("-class")), given(rules)));
    }
  }
}

std::string instructions(const Topic& topic, const Settings& rules) {
  std::string all;
  for (const Instruction& step : topic.pooling.plan_under(rules).instructions) all.append(step.words).append("\n");
  return all;
}

Heading class_heading(const std::string& id, std::string_view rules, std::vector<Tally> tallies) {
  return make_scene({id + "-class", given(rules), {}, {{"Ana", std::move(tallies)}}})->heading({});
}

TEST(ClassRules, EachEventCanHappenAndFailUnlessTheRulesLeaveNothingToChance) {
  for_every_program([](const Topic& topic, const Settings& rules) {
    const auto chances = topic.pooling.table->chances(rules);
    ASSERT_EQ(chances.size(), topic.pooling.table->columns.size());
    if (program::solve(topic.example->program(rules)).outcomes.size() == 1) return;
    for (const auto& chance : chances) EXPECT_TRUE(chance && *chance > 0 && *chance < 1);
  });
}

TEST(ClassRules, WhatAStudentHandsInComesAsOftenAsTheExactChanceSays) {
  for_every_program([](const Topic& topic, Settings rules) {
    const auto chances = topic.pooling.table->chances(rules);
    rules.set("trials", "1000");
    const auto played = make_scene(testing::finished({std::string(topic.id), rules}))->played_row().value().row.tallies;
    for (std::size_t column = 0; column < chances.size(); ++column) {
      const double chance = chances[column].value().value();
      const auto games = static_cast<double>(played[column].games);
      EXPECT_NEAR(static_cast<double>(played[column].wins), games * chance,
                  4 * std::sqrt(games * chance * (1 - chance)) + 0.9);
    }
  });
}

TEST(ClassRules, TheCountSettlesTheVote) {
  for_every_program([](const Topic& topic, const Settings& rules) {
    const auto chances = topic.pooling.table->chances(rules);
    const auto keys = topic.pooling.table->under(rules).column_keys();
    const double first = chances.front().value().value();
    const double last = chances.back().value().value();
    const std::string_view right = topic.ballot.answers.at(topic.ballot.right(rules).value()).key;
    if (topic.id == "dice") {
      EXPECT_EQ(right, first > last ? "middle" : "same");
      EXPECT_GE(first, last);
    } else if (topic.id == "galton") {
      EXPECT_EQ(right, keys[0] == "middle" || first > last ? keys[0] : first < last ? keys[1] : "even");
    } else if (topic.id == "streaks") {
      EXPECT_EQ(right, first < 0.4 ? "unlikely" : first > 0.6 ? "likely" : "evens");
    } else {
      EXPECT_EQ(chances.front(), staged::chance_of_true(program::solve(topic.example->program(rules))));
    }
  });
}

TEST(ClassRules, TheInstructionsAndTheFindingNameWhatIsCounted) {
  for_every_program([](const Topic& topic, const Settings& rules) {
    const TableKind table = topic.pooling.table->under(rules);
    const auto scene =
        make_scene({std::string(topic.scene("-class")), rules, {}, testing::some_groups(1, table.columns.size())});
    const std::string vote = make_scene({std::string(topic.scene("-vote")), rules})->heading({}).headline;
    for (const TallyColumn& column : table.columns) {
      EXPECT_THAT(column.shown_label(), Not(HasSubstr("{")));
      if (!column.number) continue;
      const std::string number = " " + std::to_string(*column.number);
      EXPECT_THAT(topic.pooling.plan_under(rules).instructions.at(1).words, HasSubstr(number));
      EXPECT_THAT(scene->heading({}).headline, HasSubstr(number));
      if (topic.id == "streaks") {
        EXPECT_THAT(vote, HasSubstr("come" + number + " time"));
      }
    }
  });
}

TEST(ClassRules, OtherRulesReadDifferentlyAndTheirTablesReadBack) {
  std::set<std::string> seen;
  for_every_program([&](const Topic& topic, const Settings& rules) {
    const TableKind table = topic.pooling.table->under(rules);
    EXPECT_TRUE(seen.insert(table.name + table.describe(rules)).second);
    EXPECT_TRUE(seen.insert(table.name + table.rules_key(rules)).second);
    const auto groups = testing::some_groups(3, table.columns.size());
    const auto scene = make_scene({std::string(topic.scene("-class")), rules, {}, groups});
    EXPECT_EQ(parse_class(table, csv_text(scene->chart_data({})), {}), groups);
    EXPECT_EQ(reopened(parse_recipe(recipe_text(scene->recipe())), "a.svg").class_rows, groups);
  });
}

TEST(ClassRules, OneDieCountsAMiddleFaceAndTheHighest) {
  EXPECT_THAT(instructions(topic_named("dice"), given("DICE=1")),
              AllOf(HasSubstr("Roll the die 36 times."), HasSubstr("make 3, and those that make 6")));
  EXPECT_EQ(class_heading("dice", "DICE=1", {{9, 36}, {18, 36}}).headline,
            "In one group, 25% of rolls made 3 and 50% made 6");
  const TableKind three = topic_named("dice").pooling.table->under(given("DICE=3"));
  EXPECT_THAT(three.chances(given("DICE=3")), ElementsAre(Fraction(1, 8), Fraction(1, 216)));
  EXPECT_THAT(parse_class(three, "pair,rolls,sum of 18,10s\nAna,36,1,5\n", {}),
              ElementsAre(ClassRow{"Ana", {{5, 36}, {1, 36}}}));
}

TEST(ClassRules, SevensThatWereCountedWithThreeDiceAreNeverTakenForTens) {
  const TableKind& usual = *topic_named("dice").pooling.table;
  const Settings rules = given("DICE=3");
  const ClassRow sevens{"Ana", {{3, 36}, {4, 36}}};
  EXPECT_EQ(usual.rules_key({}), "DICE=2 SIDES=6");
  const std::string line = hand_in_line({sevens, sitting_from(1)}, usual, "DICE=3 SIDES=6");
  EXPECT_TRUE(HandIns(line, usual.under(rules), usual.rules_key(rules)).counted.empty());
  EXPECT_THROW(parse_class(usual.under(rules), csv_text(class_table(usual, {sevens})), {}), InputError);
  EXPECT_THROW(reopened({"dice-class", rules, {}, {sevens}, false, {"sum9", "sum16"}}, "edited.svg"), InputError);
}

TEST(ClassRules, TheBuiltInLessonsVoteAndCountUnderTheSameRules) {
  for (const NamedLesson& built_in : built_in_lessons()) {
    std::map<const Topic*, Settings> voted;
    for (const LessonStep& step : built_in.lesson.steps) {
      const SceneKind& kind = find_scene(step.scene);
      if (kind.rulebook == nullptr) continue;
      if (kind.role == SceneKind::Role::takes_vote) voted[kind.topic] = kind.rulebook->essence(step.settings);
      if (kind.table == nullptr || !voted.contains(kind.topic)) continue;
      EXPECT_EQ(kind.rulebook->essence(step.settings), voted[kind.topic]) << step.title;
    }
  }
}

TEST(ClassRules, RunsOfFiveInLongRowsKeepTheirKeysWhenTheyAreAskedFor) {
  const TableKind& table = *topic_named("streaks").pooling.table;
  EXPECT_EQ(table.rules_key(given("TOSSES=100 run-length=7")), "TOSSES=100 count=run7");
  EXPECT_EQ(table.rules_key(given("TOSSES=100")), "TOSSES=100");
  EXPECT_EQ(table.rules_key(given("TOSSES=100 run-length=5")), "TOSSES=100");
}

TEST(ClassRules, SumsTooManyToListCanStillBeHandedIn) {
  const auto scene = make_scene(testing::finished({"dice", given("SIDES=100 trials=1000")}));
  const Tally middle = scene->played_row().value().row.tallies.at(0);
  EXPECT_EQ(middle.games, 1000);
  EXPECT_NEAR(static_cast<double>(middle.wins), 10, 9);
}

TEST(ClassRules, TheCupsFollowTheDoorsRules) {
  for (const auto& [rules, words, switching, staying] :
       std::vector<std::tuple<const char*, const char*, Fraction, Fraction>>{
           {"", "an odd roll means the left", {2, 3}, {1, 3}},
           {"doors=100", "lifts 98 other cups", {99, 100}, {1, 100}},
           {"doors=4 opened=1", "To switch, take another cup at random.", {3, 8}, {1, 4}},
           {"doors=5 cars=2", "coins under 2 of 5 cups", {4, 5}, {2, 5}},
           {"host=ignorant", "If a coin shows, the game does not count.", {1, 2}, {1, 2}},
           {"host=crawl", "first empty one from the left", {2, 3}, {1, 3}},
           {"host=biased bias=9/10", "the right with chance 9/10", {2, 3}, {1, 3}},
           {"host=devil", "If that cup has a coin", 0, 1},
           {"host=angel", "If that cup is empty", 1, 0},
           {"priors=1/2,3/10,1/5", "a cup chosen at random", {2, 3}, {1, 3}},
           {"priors=1/2,3/10,1/5 pick=3", "points at cup 3", {4, 5}, {1, 5}}}) {
    SCOPED_TRACE(rules);
    const Topic& doors = topic_named("doors");
    EXPECT_THAT(instructions(doors, given(rules)), HasSubstr(words));
    EXPECT_THAT(doors.pooling.table->chances(given(rules)), ElementsAre(switching, staying));
    const auto scene = make_scene({"doors-class", given(rules), {}, testing::some_groups(3)});
    const std::string shown = drawn(*scene, {.is_figure = false}, {1280, 720}).all_words();
    EXPECT_THAT(shown, AllOf(HasSubstr(chance_text(switching) + "\n"), HasSubstr(chance_text(staying) + "\n")));
    const bool leaves_two_doors = std::string_view(words).find("To switch") == std::string_view::npos &&
                                  std::string_view(rules).find("cars") == std::string_view::npos;
    EXPECT_EQ(shown.find("50:50") != std::string::npos, leaves_two_doors);
  }
}

TEST(ClassRules, RulesUnderWhichNothingCountsAreSaidToBeSo) {
  EXPECT_THAT(instructions(topic_named("doors"), given("host=devil priors=0,1/2,1/2 pick=1")),
              HasSubstr("No game can count"));
  EXPECT_THAT(instructions(topic_named("medical-test"), given("ILL=0 FALSE_ALARM=0")),
              HasSubstr("Nobody can test positive"));
}

TEST(ClassRules, TheDoorsClassAndItsScepticShareTheRulesOfPlay) {
  Lab lab({"doors-play", given("doors=100")}, false);
  lab.apply("go doors-class");
  EXPECT_THAT(lab.scene().heading(lab.view()).subline, HasSubstr("100 doors"));
  lab.apply("go doors-sceptic");
  EXPECT_EQ(lab.rules(), (Settings{{"doors", "100"}}));
}

}  // namespace
}  // namespace class_rules
}  // namespace monty
