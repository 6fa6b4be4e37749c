#include "homework/program.h"

#include "python/support.h"

namespace monty::python {
namespace {

using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

HomeworkMark marked(const std::string& name) { return mark_homework(data_file("homework/" + name + ".py")); }
std::string reasons(const HomeworkMark& mark) { return join(mark.reasons, "\n"); }

TEST(Homework, RightProgramsPassWhateverSurroundsThem) {
  for (const char* name : {"prompts_and_loops", "try_and_main", "turtle_doors", "shared_list", "counts_redraws",
                           "scaled_random", "scaled_by_constant", "rounded_uniform", "uses_next", "defined_in_try"}) {
    const HomeworkMark mark = marked(name);
    EXPECT_EQ(mark.grade, Grade::pass) << name << ": " << reasons(mark);
    EXPECT_THAT(mark.warnings, IsEmpty()) << name;
    EXPECT_EQ(mark.functions[0].exact, Fraction(2, 3)) << name;
    EXPECT_EQ(mark.functions[1].exact, Fraction(1, 3)) << name;
  }
}

TEST(Homework, SmallLapsesPassWithAWarning) {
  for (const auto& [name, warning] : {std::pair{"one_and_zero", "returns 1 and 0"},
                                      {"nothing_for_a_loss", "sometimes returns nothing"},
                                      {"other_names", "is called monty_always"}}) {
    const HomeworkMark mark = marked(name);
    EXPECT_EQ(mark.grade, Grade::pass) << name << ": " << reasons(mark);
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
    EXPECT_EQ(mark.grade, Grade::fail);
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
    EXPECT_EQ(mark.grade, Grade::fail);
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

TEST(Homework, AFailureGivesItsTrueReason) {
  for (const auto& [name, reason] :
       {std::pair{"empties_the_doors", "line 7, column 5: doors is carried from one trial to the next"},
        {"empties_the_doors", "trial 2 stops with an error on line 6"},
        {"seeds_itself", "does not play a new game each time it is called: line 3, column 5: seed"},
        {"misspelt_call", "line 6, column 7: Nothing is called montyalway. Did you mean montyalways?"},
        {"only_counts", "adds to the counter score on line 7, and returns nothing"},
        {"misspelt_names", "montynever is misspelt: line 5 calls it montinever"},
        {"drawn_in_the_loop",
         "mine is drawn on line 19, outside the function, so each trial would not draw its own. Move"},
        {"missing_colon", "cannot be read: line 7"},
        {"only_one", "montynever is missing"}}) {
    const HomeworkMark mark = marked(name);
    EXPECT_EQ(mark.grade, Grade::fail) << name;
    EXPECT_THAT(reasons(mark), HasSubstr(reason));
  }
  EXPECT_EQ(mark_homework("").grade, Grade::fail);
}

/// A right program, with more lines inside `montyalways` and at its end.
HomeworkMark marked_with(std::string_view inside, std::string_view after = "") {
  return mark_homework("from random import *\nDOORS = [1, 2, 3]\ndef montyalways():\n  " + std::string(inside) +
                       "\n  return choice(DOORS) != 1\ndef montynever():\n  return choice(DOORS) == 1\n" +
                       std::string(after) + '\n');
}

TEST(Homework, WhatPythonWouldStopAtFails) {
  for (const char* after : {"for _ in range(9):\n  seed(5)\n  print(montyalways())", "print(montyalways(100))",
                            "print('Games: ' + 100)", "def main():\n  print(wins)\nmain()"})
    EXPECT_EQ(marked_with("pass", after).grade, Grade::fail) << after;
  EXPECT_EQ(marked_with("while choice(DOORS) == 1:\n    while True: pass").grade, Grade::fail);
  for (const char* loop : {"for f in (montyalways, montynever):\n  for _ in range(9):\n    seed(5)\n    f()",
                           "from random import seed as s\nfor _ in range(9):\n  s(5)\n  montyalways()",
                           "import time\nfor _ in range(9):\n  seed(int(time.time()))\n  montyalways()"})
    EXPECT_THAT(reasons(marked_with("pass", loop)), HasSubstr("seed starts the draws again")) << loop;
  EXPECT_EQ(marked_with("pass", "for n in range(9):\n  if n == 0: seed(5)\n  montyalways()").grade, Grade::pass);
  EXPECT_EQ(marked_with("if random() < 1e-9: DOORS.pop()").functions[1].grade, Grade::unsure);
  // Each function is right alone, but one spoils the other's doors.
  const HomeworkMark spoilt =
      marked_with("global DOORS\n  DOORS = [1, 2, 3]\n  won = choice(DOORS) != 1\n  DOORS = [1, 2]\n  return won");
  EXPECT_EQ(spoilt.functions[0].grade, Grade::pass) << reasons(spoilt);
  EXPECT_THAT(reasons(spoilt), HasSubstr("montynever does not play a new game"));
}

TEST(Homework, WhatPythonWouldRunPasses) {
  for (const char* after :
       {"try: ask = raw_input\nexcept NameError: ask = input", "def unused(): print(wins)", "print(int('11', 2))",
        "with open('f', 'w') as out: out.write('x')\nprint(out)", "from graphics_free import Window\nWindow()",
        "wins = games = 0\nfor _ in range(9):\n  wins += montyalways()\n  games += 1\nprint(wins / games)"}) {
    const HomeworkMark mark = marked_with("pass", after);
    EXPECT_EQ(mark.grade, Grade::pass) << after << ": " << reasons(mark);
  }
}

TEST(Homework, WhatMontyCannotJudgeIsCheckedByHand) {
  const HomeworkMark asks = marked("asks_the_player");
  EXPECT_EQ(asks.grade, Grade::unsure);
  EXPECT_THAT(reasons(asks), HasSubstr("cannot be judged: line 5"));
  EXPECT_EQ(asks.functions[1].grade, Grade::pass);
  EXPECT_THAT(reasons(marked_with("gauss(0, 1)")), HasSubstr("In a simulation it won 66,"));
  for (const char* inside : {"gauss(0, 1)", "isinstance(1, int)", "try: pass\n  except: pass", "10 ** 30",
                             "'a'.title()", "import numpy; numpy.zeros(3)", "{1: 2} | {3: 4}"})
    EXPECT_EQ(marked_with(inside).grade, Grade::unsure) << inside;
  EXPECT_EQ(marked_with("pass", "print(montyalways())\nDOORS = list(range(100))\nprint(montyalways())").grade,
            Grade::unsure);
  EXPECT_EQ(mark_homework("def main():\n  def montyalways(): pass\n  def montynever(): pass\n").grade, Grade::unsure);
  EXPECT_EQ(mark_homework("\xff\xfe").grade, Grade::unsure);
  EXPECT_EQ(marked_with("isinstance(1, int)", "print(wins)").grade, Grade::fail);
}

TEST(Homework, TheLanguageChangesOnlyTheWords) {
  for (const auto& file : std::filesystem::directory_iterator(data_folder() / "homework")) {
    const std::string source = read_file(file.path(), megabyte);
    const HomeworkMark english = mark_homework(source);
    const testing::PseudoLanguage pseudo(testing::Pseudo::right_to_left);
    const HomeworkMark mark = mark_homework(source);
    SCOPED_TRACE(file.path().filename().string());
    EXPECT_EQ(mark.grade, english.grade);
    EXPECT_EQ(mark.functions[0].chance, english.functions[0].chance);
    EXPECT_EQ(mark.reasons.size(), english.reasons.size());
    EXPECT_EQ(mark.warnings.size(), english.warnings.size());
    EXPECT_THAT(untranslated_words(reasons(mark) + join(mark.warnings, "\n"), source + " montyalways montynever"),
                IsEmpty());
  }
}

}  // namespace
}  // namespace monty::python
