#include "python/homework.h"

#include "python/support.h"

namespace monty::python {
namespace {

using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

HomeworkMark marked(const std::string& name) { return mark_homework(data_file("homework/" + name + ".py")); }
std::string reasons(const HomeworkMark& mark) { return join(mark.reasons, "\n"); }

TEST(Homework, RightProgramsPassWhateverSurroundsThem) {
  for (const char* name :
       {"prompts_and_loops", "try_and_main", "turtle_doors", "shared_list", "counts_redraws", "scaled_random"}) {
    const HomeworkMark mark = marked(name);
    EXPECT_TRUE(mark.ok) << name << ": " << reasons(mark);
    EXPECT_THAT(mark.warnings, IsEmpty()) << name;
    EXPECT_EQ(mark.functions[0].exact, Fraction(2, 3)) << name;
    EXPECT_EQ(mark.functions[1].exact, Fraction(1, 3)) << name;
  }
}

TEST(Homework, SmallLapsesPassWithAWarning) {
  for (const auto& [name, warning] : {std::pair{"one_and_zero", "returns 1 and 0"},
                                      {"nothing_for_a_loss", "without a return"},
                                      {"other_names", "is called monty_always"}}) {
    const HomeworkMark mark = marked(name);
    EXPECT_TRUE(mark.ok) << name << ": " << reasons(mark);
    EXPECT_THAT(join(mark.warnings, "\n"), HasSubstr(warning));
    EXPECT_EQ(mark.functions[0].exact, Fraction(2, 3)) << name;
  }
}

TEST(Homework, AWrongGameGetsItsChanceItsBugAndOneGame) {
  struct Case {
    const char* name;
    Fraction chance;
    const char* bug;
  };
  for (const Case& wrong : {Case{"host_opens_car", {1, 3}, "the host can open the door with the car"},
                            {"host_opens_pick", {1, 2}, "the host can open the door that the player picked"},
                            {"random_second_pick", {1, 2}, "can end on the first pick"},
                            {"four_doors", {3, 4}, "the car is behind 0, 1, 2 or 3"},
                            {"forgets_to_switch", {1, 3}, "does not really switch"}}) {
    const HomeworkMark mark = marked(wrong.name);
    EXPECT_FALSE(mark.ok);
    EXPECT_EQ(mark.functions[0].exact, wrong.chance) << wrong.name;
    EXPECT_THAT(reasons(mark), HasSubstr("wins " + wrong.chance.text() + " of its games, and should win 2/3"));
    EXPECT_THAT(reasons(mark), HasSubstr(wrong.bug));
    EXPECT_THAT(reasons(mark), ContainsRegex("in this game: .* = [0-3].*, and the player (won|lost)"));
  }
  EXPECT_THAT(
      reasons(marked("host_opens_car")),
      ContainsRegex("car = 1, pick = ., opened = 1|car = 2, pick = ., opened = 2|car = 3, pick = ., opened = 3"));
  EXPECT_THAT(reasons(marked("four_doors")), HasSubstr("the car is behind 1, 2 or 3, but the player picks 0, 1 or 2"));
}

TEST(Homework, AGameIsStillWeighedWhenItIsReportedTheWrongWay) {
  for (const auto& [name, reason] : {std::pair{"prints", "prints its result"},
                                     {"words", "returns words"},
                                     {"all_games_inside", "plays all the games in a loop"}}) {
    const HomeworkMark mark = marked(name);
    EXPECT_FALSE(mark.ok);
    EXPECT_THAT(reasons(mark), HasSubstr(reason));
    EXPECT_FALSE(mark.functions[0].exact);
    EXPECT_EQ(mark.functions[0].chance, Fraction(2, 3)) << reasons(mark);
  }
  EXPECT_EQ(marked("prints").functions[1].chance, Fraction(1, 3));
  EXPECT_EQ(marked("all_games_inside").functions[1].chance, Fraction(1, 4));
}

TEST(Homework, ErrorsAndEndlessLoopsHaveTheirChance) {
  EXPECT_THAT(reasons(marked("removes_twice")),
              ContainsRegex("error in 1/3 of its games: line 8.*\n.*car = 1, pick = 1"));
  EXPECT_THAT(reasons(marked("endless_redraw")), HasSubstr("never ends in 4/27 of its games"));
  EXPECT_THAT(reasons(marked("drawn_once")), HasSubstr("pick is drawn on line 3, outside the function"));
}

TEST(Homework, SaysWhatCannotBeJudged) {
  for (const auto& [name, reason] : {std::pair{"asks_the_player", "cannot be judged: line 5"},
                                     {"rounded_uniform", "In a simulation it won 66,"},
                                     {"missing_colon", "cannot be read: line 7"}}) {
    const HomeworkMark mark = marked(name);
    EXPECT_FALSE(mark.ok || mark.functions[0].judged || mark.functions[0].exact);
    EXPECT_THAT(reasons(mark), HasSubstr(reason));
  }
  EXPECT_TRUE(marked("asks_the_player").functions[1].ok);
  EXPECT_EQ(reasons(marked("only_one")), "montynever is missing: the file has no function of that name.");
  EXPECT_FALSE(mark_homework("\xff\xfe").ok);
  EXPECT_FALSE(mark_homework("").ok);
}

}  // namespace
}  // namespace monty::python
