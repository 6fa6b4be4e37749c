// The lines round the trial: which are run, which are left out, and which function is taken for the trial.
#include "python/support.h"

namespace monty::python {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::StartsWith;

/// The trial draws from `bag` and from 1 to `N`. The rest starts on line 6.
std::string with_top_level(std::string_view rest) {
  return "from random import *\nbag = ['red']\nN = 4\ndef trial():\n  return choice(bag), randint(1, N) == 1\n" +
         std::string(rest) + '\n';
}

TEST(TopLevel, WhatTheTrialDoesNotNeedIsLeftAlone) {
  EXPECT_EQ(answer_to("import turtle\nN = 2\nname = input()\nwhile True: pass\nturtle.done()\ndef trial(): return N\n"),
            "2 1");
  for (const char* rest :
       {"results = []\nfor _ in range(100):\n  results.append(trial())\nresults.sort()",
        "counts = {ball: 0 for ball in bag}\nfor _ in range(100):\n  counts[trial()[0]] += 1",
        "def main(n):\n  bag = []\n  N = 9\n  for _ in range(n): bag.append(trial())\nmain(int(input()))",
        "import matplotlib.pyplot as plt\nfig, ax = plt.subplots()\nax.bar(bag, [trial()[1]])\nplt.xticks(bag)",
        "def tally(into):\n  into.append(trial())\ntally([])\nmine = list(bag)\nshuffle(mine)",
        "class Unused:\n  def fill(self): bag.append('blue')", "if __name__ != '__main__':\n  N = 9", "seed(1)"}) {
    EXPECT_EQ(answer_to(with_top_level(rest)), "('red', False) 3/4, ('red', True) 1/4") << rest;
  }
}

TEST(TopLevel, TheMainBlockIsRun) {
  EXPECT_EQ(answer_to(data_file("faults/set_under_main.py")), "False 9/10, True 1/10");
  EXPECT_EQ(answer_to(data_file("faults/set_under_main.py"), {"", {{"SECTORS", "5"}}}), "False 4/5, True 1/5");
  EXPECT_EQ(answer_to(data_file("faults/filled_under_main.py")), "False 3/4, True 1/4");
  const Experiment script(with_top_level("if __name__ == '__main__':\n  GAMES = 10\n  print(trial())"));
  EXPECT_EQ(script.parameters().size(), 1U);
}

TEST(TopLevel, ALineThatIsLeftOutNeverChangesTheAnswerUnseen) {
  for (const auto& [rest, variable] : std::initializer_list<std::pair<const char*, const char*>>{
           {"def main():\n  global N; N = 10\n  print(trial())\nmain()", "N"},
           {"def main():\n  bag.append('blue'); trial()\nif __name__ == '__main__': main()", "bag"},
           {"pass\nfor N in (4, 10): print(trial())", "N"},
           {"for b in [bag]:\n  b.append('blue'); trial()", "bag"},
           {"def main():\n  b = bag; b += ['blue']; trial()\nmain()", "bag"},
           {"def the_bag(): return bag\nthe_bag().append(input())", "bag"},
           {"def fill(b):\n  b.append(input())\nfill(b=bag)", "bag"},
           {"add = bag.append\nadd(input())", "bag"},
           {"class Game:\n  def fill(self): bag.append('blue')\nGame().fill()", "bag"},
           {"class Game:\n  def grow(self): global N; N = 10\ngame = Game()\ngame.grow()", "N"},
           {"import heapq\nheapq.heappush(bag, 'blue')", "bag"},
           {"import helpers\nhelpers.fill({'first': bag})", "bag"},
           {"pass\nfrom settings import *", "trial"},
           {"steps = [\n  lambda: bag.append(input())]\nfor step in steps: step()", "bag"},
           {"try:\n  N = 10\nfinally: pass", "N"},
           {"pass\nwith open('n') as N: pass", "N"},
           {"pass\nglobals()['N'] = 10", "trial"},
           {"print(trial())\nN = 10\nprint(trial())", "N"}}) {
    const std::string message = problem_in(with_top_level(rest), {"trial"}).text();
    EXPECT_THAT(message, AllOf(HasSubstr(variable), HasSubstr("ine 7"))) << rest;
  }
  EXPECT_THAT(problem_in(with_top_level("def start():\n  global N; N = 10\nstart()"), {"", {{"N", "7"}}}).message,
              HasSubstr("cannot be set"));
}

TEST(TopLevel, ADrawBeforeTheTrialsIsRefused) {
  const std::string trial = "def trial(): return a[0]\n";
  for (const char* top : {"a = [1, 2]\nshuffle(a)\n", "a = [1, 2]\nb = a\nshuffle(b)\n", "b = randint(1, 2)\na = [b]\n",
                          "a = [0]\ndef deal():\n  a[0] = randint(1, 2)\ndeal()\n",
                          "a = [0]\ndef deal(x):\n  x[0] = randint(1, 2)\ndeal(a)\n",
                          "a = [0]\ndef perm(x):\n  x[0] = randint(1, 2)\nperm(a)\n"}) {
    const Problem problem = problem_in(std::string("from random import *\n") + top + trial);
    EXPECT_THAT(problem.message, HasSubstr("outside the function")) << top;
    EXPECT_EQ(problem.cause, Cause::dependent) << top;
  }
  EXPECT_THAT(problem_in(data_file("faults/shuffled_at_top.py")).message, StartsWith("BOXES is drawn on line 4"));
}

TEST(TopLevel, InputIsNeverGuessed) {
  const std::string asks = "n = int(input())\ndef trial(): return n\n";
  EXPECT_THAT(problem_in(asks).text(), StartsWith("line 2, column 21: n comes from input on line 1"));
  EXPECT_EQ(answer_to(asks, {"", {{"n", "4"}}}), "4 1");
}

/// The script starts on line 3.
std::string with_die(std::string_view script) {
  return "from random import *\ndef die(): return randint(1, 2)\n" + std::string(script) + '\n';
}

TEST(TrialFunction, AHelperIsNeverTakenForIt) {
  EXPECT_THAT(problem_in(data_file("faults/helper_only.py")).text(),
              StartsWith("line 7, column 8: d8() is only a part"));
  for (const char* script :
       {"print(die() + die())", "a = die()\nb = die()\nprint(a == b)", "print(sum(die() for _ in range(3)))",
        "n = 1\nwhile die() != 2: n += 1", "total = 0\nwhile total < 500: total += die()",
        "def game(bonus): return die() + bonus > 2", "for _ in range(1000): wins += die() > randint(1, 2)",
        "for _ in range(1000):\n  heads = sum(die() for _ in range(100))",
        "def mean(n): return sum(die() for _ in range(n)) / n\nmeans = [mean(5) for _ in range(1000)]",
        "run = 0\nfor _ in range(1000):\n  if die() == 1: run += 1\n  else: run = 0"}) {
    EXPECT_THAT(problem_in(with_die(script)).message, StartsWith("die() is only a part")) << script;
    EXPECT_EQ(answer_to(with_die(script), {"die"}), "1 1/2, 2 1/2") << script;
  }
}

TEST(TrialFunction, OneWhoseResultsAreOnlyCountedIsIt) {
  for (const char* script :
       {"", "print(die())\nprint(die())", "face = die()\nprint(face)", "for _ in range(5): print(die())",
        "n = 1000\nwins = 0\nfor _ in range(n):\n  if die() == 1: wins += 1\nprint(wins / n)",
        "print(sum(die() for _ in range(20)) / 20)", "results = [die() for _ in range(int(input()))]",
        "played = 0\nwhile played < 1000:\n  total += die()\n  played += 1",
        "def rate(n): return sum(die() for _ in range(n)) / n\nfor n in (10, 1000): print(rate(n))"}) {
    EXPECT_EQ(answer_to(with_die(script)), "1 1/2, 2 1/2") << script;
  }
}

TEST(TrialFunction, TheEditorPassesOverHelpers) {
  const std::string source = with_die("def game(): return die() + die()\ndef main(): print(game())");
  EXPECT_EQ(function_to_play(source, ""), "game");
  EXPECT_EQ(function_to_play(source, "die"), "die");
  EXPECT_EQ(function_to_play(source + "if", "gone"), "gone");
  EXPECT_EQ(function_to_play(with_die("def main(): print(die() + die())"), "gone"), "");
}

TEST(TrialFunction, RunningOffTheEndLosesWhereNothingElseDoes) {
  EXPECT_EQ(answer_to(data_file("faults/only_true.py")), "False 5/6, True 1/6");
  EXPECT_EQ(count(Experiment(data_file("faults/only_true.py")), Seed{1}, 0, 100).counted(), 100U);
  EXPECT_EQ(answer(solved("if randint(1, 6) == 6: return 1")), "0 5/6, 1 1/6");
  EXPECT_EQ(answer(solved("if randint(1, 6) == 6: return 'win'")), "False 5/6, 'win' 1/6");
  EXPECT_EQ(answer(solved("if randint(1, 6) == 6: return True\nelse: return")), "False 5/6, True 1/6");
  EXPECT_EQ(answer(solved("if randint(1, 6) == 6:\n  won = True\n  return won")), "False 5/6, True 1/6");
  EXPECT_EQ(answer_to(with_die("def wins(face):\n  if face == 1: return True\ndef trial(): return wins(die())")),
            "False 1/2, True 1/2");
  // A trial that says it does not count still does not.
  EXPECT_EQ(answer(solved("n = randint(1, 6)\nif n % 2: return None\nif n == 6: return True")), "False 2/3, True 1/3");
  EXPECT_EQ(answer(solved("n = randint(1, 6)\nif n % 2 == 0: return n == 6")), "False 2/3, True 1/3");
}

}  // namespace
}  // namespace monty::python
