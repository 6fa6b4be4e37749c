// The stages of dice, streaks, the Galton board and ruin.
#include <gmock/gmock.h>

#include <numeric>

#include "experiment/program/ready_made.h"
#include "experiment/program/solving.h"
#include "scenes/notebook.h"
#include "scenes/running.h"
#include "support/stages.h"
#include "topics/dice/view/cases.h"
#include "topics/galton/view/paths.h"
#include "topics/ruin/view/walls.h"
#include "topics/streaks/view/runs.h"

namespace monty::staged {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

Settings rules(std::initializer_list<std::pair<const char*, std::string>> parameters) {
  Settings settings{{"seed", "7"}};
  for (const auto& [name, value] : parameters) settings.set(parameter_key(name), value);
  return settings;
}

python::Solution solved(const char* name, const Settings& settings) {
  return program::solve(find_example(name)->program(settings));
}

Notebook seen(Lab& lab, std::optional<Point> pointer = {}) {
  return drawn(lab.scene(), lab.view(), {1280, 720}, pointer);
}

std::string parameter(const Lab& lab, const char* name) {
  return lab.settings().text(*find_setting(lab.parameters()->list(), parameter_key(name)));
}

/// As the window does it: takes hold of the handle, and lets go this far from its middle in shares of its track.
void drag(Lab& lab, const std::string& name, Point by) {
  const auto regions = seen(lab).hit_regions();
  const auto handle = std::ranges::find(regions, name, &HitRegion::name);
  ASSERT_NE(handle, regions.end()) << name;
  const Rect track = handle->track.value();
  const Point from = handle->area.centre() - track.at(0, 0);
  lab.apply(handle->move + " " + std::to_string(std::clamp(from.x / track.width + by.x, 0.0, 1.0)) + "," +
            std::to_string(std::clamp(from.y / track.height + by.y, 0.0, 1.0)));
}

TEST(Games, TheCountsThatExplainDiceAndTheBoardAgreeWithTheSolver) {
  for (const auto& [count, sides] : {std::pair{1, 6}, {2, 6}, {3, 6}, {5, 2}, {4, 7}, {12, 20}}) {
    const auto chances = dice::sum_chances(count, sides);
    const auto exact = solved("dice", rules({{"DICE", std::to_string(count)}, {"SIDES", std::to_string(sides)}}));
    ASSERT_EQ(chances.size(), exact.outcomes.size());
    for (const auto& [sum, chance] : exact.outcomes) EXPECT_NEAR(chances[sum.whole - count] / chance.value(), 1, 1e-12);
  }
  for (const auto& [bin, chance] : solved("galton", rules({{"ROWS", "40"}})).outcomes)
    EXPECT_EQ(galton::paths_to(40, static_cast<int>(bin.whole)), std::ldexp(chance.value(), 40));
}

TEST(Games, TheStairsOfRuinAgreeWithTheSolver) {
  for (const char* win : {"0", "0.1", "0.49", "0.5", "0.7", "1"}) {
    for (const int start : {0, 1, 7, 12}) {
      const auto exact = solved("ruin", rules({{"START", std::to_string(start)}, {"GOAL", "12"}, {"WIN", win}}));
      EXPECT_NEAR(ruin::chance_from({start, 12, std::stod(win)}, start), chance_of_true(exact)->value(), 1e-13) << win;
    }
  }
  EXPECT_NEAR(ruin::chance_from({199, 200, 0.001}, 199), 0.001 / 0.999, 1e-15) << "999 to the 200th is no double";
}

TEST(Games, TheChancesOfRunsAndChangesAreThoseOfEveryRowCounted) {
  for (const int tosses : {1, 2, 11}) {
    std::vector<double> longest(tosses + 1);
    std::vector<double> changes(tosses);
    std::vector<double> runs(tosses + 1);
    const double each = std::ldexp(1, -tosses);
    for (int bits = 0; bits < 1 << tosses; ++bits) {
      std::string row;
      for (int toss = 0; toss < tosses; ++toss) row += (bits >> toss & 1) == 1 ? 'H' : 'T';
      longest[streaks::longest_run(row).length] += each;
      changes[streaks::runs_of(row).size() - 1] += each;
      for (const streaks::Streak run : streaks::runs_of(row)) runs[run.length] += each;
    }
    EXPECT_EQ(streaks::longest_run_chances(tosses), longest);
    EXPECT_EQ(streaks::change_chances(tosses), changes);
    for (int length = 1; length <= tosses; ++length) EXPECT_EQ(streaks::expected_runs(tosses, length), runs[length]);
  }
  const auto chances = streaks::longest_run_chances(200);
  for (const auto& [length, chance] : solved("streaks", rules({{"TOSSES", "200"}})).outcomes)
    EXPECT_NEAR(chances[length.whole], chance.value(), 1e-13);
}

TEST(Games, ARowOfAHundredPassesWithinTheLimitsThatTheTeachersPageGives) {
  const auto passing = [](const std::vector<double>& chances) {
    std::vector<int> values;
    for (int value = 0; value < std::ssize(chances); ++value) {
      if (!streaks::Standing(value, chances).is_odd()) values.push_back(value);
    }
    return std::pair(values.front(), values.back());
  };
  EXPECT_EQ(passing(streaks::longest_run_chances(100)), std::pair(4, 11));
  EXPECT_EQ(passing(streaks::change_chances(100)), std::pair(40, 59));
}

TEST(Games, ATypedRowIsKeptInTheRecipeAndJudgedOnlyWhenChecked) {
  Lab lab({"streaks-row"}, false);
  for (const char key : std::string("hththththtt")) lab.apply(lab.move_for_key({&key, 1}).value());
  lab.apply(lab.move_for_key("backspace").value());
  EXPECT_EQ(lab.recipe().settings.values().at("row"), "HTHTHTHTHT");
  EXPECT_THAT(seen(lab).all_words(), AllOf(HasSubstr("10 coins"), Not(HasSubstr("Changes"))));
  lab.apply("reveal");
  // Two rows of 1,024 change at every toss.
  EXPECT_THAT(seen(lab).all_words(), AllOf(HasSubstr("does not pass"), HasSubstr("Changes: 9, too high"),
                                           HasSubstr("Real rows with 9 or more: 0.2%")));
  EXPECT_EQ(make_scene(lab.recipe())->chart_data({}), lab.scene().chart_data({}));
  lab.apply("reset");
  EXPECT_FALSE(lab.view().revealed);
  EXPECT_THAT(seen(lab).all_words(), HasSubstr("0 coins"));
  EXPECT_EQ(make_scene({"streaks-row", {{"row", "hht httt, thh thhh thtt ht"}, {"seed", "1"}}})->heading({}).headline,
            "Your row passes for a real one");
}

TEST(Games, ARowThatIsTooLongOrNotOfCoinsIsRefusedAndTheOldOneStays) {
  Lab lab({"streaks-row", {{"row", std::string(200, 'H')}}}, false);
  const Setting& row = *lab.kind().settings.front();
  using ::testing::ThrowsMessage;
  EXPECT_THAT([&] { lab.apply("tails"); }, ThrowsMessage<InputError>(HasSubstr("200 coins at most")));
  EXPECT_THAT([&] { lab.change(row, std::string(2000, 'T')); }, ThrowsMessage<InputError>(HasSubstr("has 2,000")));
  EXPECT_THAT([&] { lab.change(row, "H T é"); }, ThrowsMessage<InputError>(HasSubstr("coin 3 is neither")));
  EXPECT_EQ(lab.recipe().settings.text(row), std::string(200, 'H'));
}

TEST(Games, EachSetShowsTheDrawsOfItsTrial) {
  const auto first_trial = [](const char* name) {
    return Trials(find_example(name)->program({}), read_seed(rules({}))).at(0);
  };
  const auto after_one = [](const char* name) {
    Lab lab({name, rules({})}, false);
    lab.apply("step");
    settle(lab);
    return seen(lab);
  };
  const Trial roll = first_trial("dice");
  EXPECT_THAT(after_one("dice").all_words(),
              HasSubstr(roll.draws[0].text() + " + " + roll.draws[1].text() + " = " + roll.outcome.text()));
  const Trial row = first_trial("streaks");
  Notebook tray = after_one("streaks");
  const auto heads = std::ranges::count(row.draws, "H", &python::Datum::string);
  EXPECT_EQ(tray.sprites[Sprite::built_in("coin-heads").picture->file], heads);
  EXPECT_EQ(tray.sprites[Sprite::built_in("coin-tails").picture->file], 20 - heads);
  EXPECT_THAT(tray.all_words(), HasSubstr("Longest run: " + row.outcome.text()));
  EXPECT_THAT(after_one("galton").all_words(), HasSubstr("bin " + first_trial("galton").outcome.text()));
  EXPECT_THAT(after_one("ruin").all_words(),
              HasSubstr("after " + std::to_string(first_trial("ruin").size()) + " bets"));
}

TEST(Games, TheAnswersWaitForReveal) {
  for (const auto& [name, answer] :
       {std::pair{"dice", "1/6"}, {"streaks", "20 tosses is 76.8"}, {"galton", "chance of 24.6%"}, {"ruin", "3/10"}}) {
    const auto scene = make_scene(testing::finished({name, {{"trials", "300"}}}));
    EXPECT_THAT(drawn(*scene, {}, {1920, 720}).all_words(), HasSubstr(answer));
    EXPECT_THAT(drawn(*scene, {.revealed = false}, {1920, 720}).all_words(),
                AllOf(Not(HasSubstr(answer)), Not(HasSubstr("exact"))));
  }
}

TEST(Games, HandlesSetTheirParametersAndAnArrowKeyMovesEachByOne) {
  constexpr double key = 1.0 / 20;
  Lab ruin({"ruin", rules({})}, false);
  drag(ruin, "Start", {0, -key});
  drag(ruin, "Goal", {0, key});
  EXPECT_EQ(parameter(ruin, "START") + " to " + parameter(ruin, "GOAL"), "4 to 9");
  drag(ruin, "Start", {0, -1});
  EXPECT_EQ(parameter(ruin, "START"), "8") << "she keeps something to play for";
  drag(ruin, "Goal", {0, 1});
  EXPECT_EQ(parameter(ruin, "START") + " to " + parameter(ruin, "GOAL"), "1 to 2");
  EXPECT_THROW(ruin.apply("goal 0 20 high"), InputError);

  Lab board({"galton", rules({})}, false);
  drag(board, "Rows", {key, 0});
  drag(board, "Lean right", {0.07, 0});
  EXPECT_EQ(parameter(board, "ROWS"), "11");
  EXPECT_EQ(Fraction::parse(parameter(board, "RIGHT")), Fraction(57, 100));

  Lab table({"dice-vote", rules({})}, false);
  drag(table, "Dice", {key, 0});
  drag(table, "Sides", {-key, 0});
  EXPECT_THAT(seen(table).all_words(), HasSubstr("3 fair dice with 5 sides"));
}

TEST(Games, EveryFrameOfATrialAndOfAStepIsDrawnSomewhere) {
  for (const std::string name : {"dice", "streaks", "galton", "ruin"}) {
    Lab lab({name, rules({})}, false);
    for (const std::string& move : {std::string("step"), "go " + name + "-explain", std::string("reveal"),
                                    std::string("page 2"), std::string("page 3")}) {
      for (lab.apply(move); lab.scene().animating(); lab.advance(0.17))
        ASSERT_TRUE(seen(lab).is_finite) << name << move;
    }
  }
}

}  // namespace
}  // namespace monty::staged
