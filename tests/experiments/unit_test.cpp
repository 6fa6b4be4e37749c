// The ready-made experiments: their known answers, their formulas, their limits and their seeds.
#include <gmock/gmock.h>

#include <cmath>
#include <map>
#include <set>

#include "experiment/program/model.h"
#include "experiment/program/ready_made.h"
#include "experiment/program/solving.h"
#include "topics/birthday/model/formula.h"
#include "topics/streaks/model/formula.h"

namespace monty {
namespace {

using python::Datum;
using Values = std::map<std::string, std::string>;

python::Experiment program_of(std::string_view name, const Values& values = {}) {
  Settings settings;
  for (const auto& [parameter, value] : values) settings.set(parameter_key(parameter), value);
  return find_example(name)->program(settings);
}

Fraction chance(std::string_view name, const Values& values = {}) {
  return program::solve(program_of(name, values)).chance_of(Datum::of_bool(true));
}

/// With pieces of its source replaced.
python::Experiment edited(std::string_view name, const Values& changes, const Values& values = {}) {
  std::string source(find_example(name)->source);
  for (const auto& [from, to] : changes) source.replace(source.find(from), from.size(), to);
  return python::Experiment(source, {.set = values});
}

std::string told(const python::Solution& solution) {
  std::string text = solution.counted.text() + " count, mean " + solution.mean.value_or(-1).text();
  for (const auto& [value, share] : solution.outcomes) text += ", " + value.repr() + " " + share.text();
  return text;
}

TEST(Examples, HaveTheKnownAnswers) {
  EXPECT_EQ(chance("medical-test"), Fraction(10, 109));
  EXPECT_EQ(chance("boxes"), Fraction(2, 3));
  EXPECT_EQ(chance("prisoners"), Fraction(1, 3));
  EXPECT_EQ(python::solve(edited("prisoners", {{R"(== "A")", R"(== "C")"}})).mean, Fraction(2, 3));
  EXPECT_EQ(chance("two-children"), Fraction(13, 27));
  EXPECT_EQ(chance("two-children", {{"TUESDAY", "false"}}), Fraction(1, 3));
  EXPECT_EQ(program::solve(program_of("dice")).chance_of(Datum::of_whole(7)), Fraction(1, 6));
  EXPECT_EQ(chance("de-mere"), Fraction(671, 1296));
  EXPECT_NEAR(chance("de-mere", {{"ROLLS", "24"}, {"DICE", "2"}}).value(), 1 - std::pow(35.0 / 36, 24), 1e-12);
  EXPECT_NEAR(chance("birthday").value(), 0.5072972343, 5e-11);
  EXPECT_EQ(chance("ruin"), Fraction(3, 10));
  EXPECT_EQ(chance("many-stages"), Fraction(3, 4));
  EXPECT_EQ(chance("many-stages", {{"SWITCH_EVERY_TIME", "true"}}), Fraction(5, 8));
  EXPECT_EQ(chance("host-table"), Fraction(4, 7));
  EXPECT_EQ(chance("three-doors"), Fraction(2, 3));
  EXPECT_EQ(chance("craps"), Fraction(244, 495));
  EXPECT_EQ(program::solve(program_of("galton")).chance_of(Datum::of_whole(5)), Fraction(252, 1024));
  EXPECT_NEAR(program::solve(program_of("collector")).mean.value_or(0).value(), 14.7, 1e-9);
}

TEST(Examples, AFairGamblerWith3Makes21BetsOnAverage) {
  const auto counting = edited("ruin", {{"coins = START", "coins, bets = START, 0"},
                                        {"wins = random", "bets += 1\n        wins = random"},
                                        {"return coins == GOAL", "return bets"}});
  EXPECT_NEAR(python::solve(counting).mean.value_or(0).value(), 21, 1e-8);
}

TEST(Examples, EachFormulaAgreesWithTheSolverAtSmallSizes) {
  for (const int days : {1, 2, 7}) {
    for (int people = 1; people <= days + 2; ++people) {
      const auto small = edited("birthday", {{"365", std::to_string(days)}}, {{"PEOPLE", std::to_string(people)}});
      EXPECT_EQ(told(shared_birthdays(people, days)), told(python::solve(small))) << people << " in " << days;
    }
  }
  for (const int tosses : {1, 2, 3, 8, 21}) {
    const auto program = program_of("streaks", {{"TOSSES", std::to_string(tosses)}});
    EXPECT_EQ(told(program::solve(program)), told(python::solve(program))) << tosses;
  }
}

TEST(Examples, AFormulaAnswersOnlyForTheProgramAsItWasWritten) {
  const auto two = edited("birthday", {{"< PEOPLE", "< 2"}, {"365", "4"}}, {{"PEOPLE", "3"}});
  EXPECT_EQ(program::solve(two).mean, Fraction(1, 16));
  // In the editor there are no limits, and with no tosses the longest run is 0.
  EXPECT_EQ(told(program::solve(edited("streaks", {}, {{"TOSSES", "0"}}))), "1 count, mean 0, 0 1");
}

TEST(Examples, AreSolvedAtTheEndsOfTheirRanges) {
  const std::vector<std::pair<const char*, Values>> ends{
      {"dice", {{"DICE", "100"}}},
      {"dice", {{"DICE", "1"}, {"SIDES", "100"}}},
      {"streaks", {{"TOSSES", "200"}}},
      {"birthday", {{"PEOPLE", "365"}}},
      {"birthday", {{"PEOPLE", "400"}}},
      {"galton", {{"ROWS", "100"}, {"RIGHT", "0.37"}}},
      {"galton", {{"RIGHT", "1"}}},
      {"ruin", {{"GOAL", "200"}, {"START", "100"}, {"WIN", "18/37"}}},
      {"ruin", {{"START", "0"}, {"GOAL", "1"}}},
      {"medical-test", {{"ILL", "1"}}}};
  for (const auto& [name, values] : ends) {
    const python::Solution solution = program::solve(program_of(name, values), 1);
    Fraction sum;
    for (const auto& outcome : solution.outcomes) sum += outcome.chance;
    EXPECT_EQ(sum, 1) << name;
    EXPECT_EQ(solution.unresolved, 0) << name;
  }
}

TEST(Examples, AParameterPastItsLimitIsRefusedOrGivesWay) {
  const std::vector<std::pair<const char*, Values>> bad{
      {"dice", {{"DICE", "0"}}},   {"dice", {{"DICE", "21"}, {"SIDES", "100"}}},
      {"ruin", {{"START", "11"}}}, {"ruin", {{"WIN", "1.01"}}},
      {"boxes", {{"BOXES", "2"}}}, {"birthday", {{"PEOPLE", "2.5"}}}};
  for (const auto& [name, values] : bad) EXPECT_THROW(program_of(name, values), InputError) << name;
  Settings settings{{"set:GOAL", "2"}};
  find_example("ruin")->give_way(settings, "GOAL");
  EXPECT_EQ(settings, (Settings{{"set:GOAL", "2"}, {"set:START", "2"}}));
}

TEST(Examples, EachHasItsOwnNameATitleAndAPlaceInTheEditorsMenu) {
  std::set<std::string_view> names;
  for (const Example& example : examples()) {
    const python::Experiment program = example.program({});
    EXPECT_TRUE(names.insert(example.name).second);
    EXPECT_NE(program.title(), "");
    EXPECT_EQ(example_of(program), &example);
    EXPECT_TRUE(!example.has_stage || example.limits.size() == program.parameters().size()) << example.name;
  }
  EXPECT_EQ(program::examples().size(), names.size());
}

// A saved figure or a link names only the experiment, so a change to what its program draws would change them.
TEST(Examples, ASeedKeepsItsCounts) {
  std::string sums;
  for (const char* name : {"medical-test", "dice", "streaks", "birthday", "boxes", "prisoners", "galton", "ruin"}) {
    const python::Frequencies seen = python::count(find_example(name)->program({}), Seed{7}, 0, 2000);
    std::int64_t sum = 0;
    for (const auto& [outcome, times] : seen.outcomes()) sum += outcome.whole * static_cast<std::int64_t>(times);
    sums += std::string(name) + " " + std::to_string(sum) + "/" + std::to_string(seen.counted()) + " ";
  }
  EXPECT_EQ(sums,
            "medical-test 13/207 dice 13984/2000 streaks 9298/2000 birthday 1015/2000 boxes 654/998 prisoners 331/1006 "
            "galton 9995/2000 ruin 623/2000 ");
}

}  // namespace
}  // namespace monty
