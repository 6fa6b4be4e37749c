// A trial must not depend on the ones before it.
#include "python/support.h"

namespace monty::python {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

/// `top` is line 2, and the trial's body starts on line 4.
std::string with_global(std::string_view top, std::string_view body) {
  return with_body(body).replace(with_body("").find("import math"), 11, top);
}

TEST(Independence, WhatOneTrialLeavesToTheNextIsNamedWithItsLine) {
  EXPECT_THAT(problem_in(data_file("faults/carried_list.py")).text(), StartsWith("line 7, column 5: used is carried"));
  struct Case {
    const char *top, *body;
    int line;
  };
  for (const Case& bug : {Case{"x = 0", "global x\nx += randint(1, 2)\nreturn x", 5},
                          {"x = list(range(52))", "shuffle(x)\nreturn x.pop() < 4", 4},
                          {"x = [1] * 500", "x.pop()\nreturn randint(1, 2)", 4},
                          {"x = [1, 2, 3]", "doors = x\ndoors.remove(choice(doors))\nreturn doors[0]", 5},
                          {"x = {'n': 0}", "x['n'] += 1\nreturn x['n'] > 100", 4},
                          {"x = [[1, 2], [3, 4]]", "box = choice(x)\nreturn box.pop()", 5},
                          {"x = False", "global x\nx = not x\nreturn x", 5},
                          {"x = None", "global x\nif x is None: x = randint(1, 6)\nreturn x", 5},
                          {"x = [1, 2, 3]", "top = x[0]\nshuffle(x)\nreturn top", 5},
                          {"x = zip('ab', 'cd')", "return len(list(x))", 4}}) {
    const Problem problem = problem_in(with_global(bug.top, bug.body));
    EXPECT_THAT(problem.message, StartsWith("x is carried from one trial to the next")) << bug.body;
    EXPECT_EQ(problem.line, bug.line) << bug.body;
    EXPECT_EQ(problem.cause, Cause::dependent) << bug.body;
  }
  EXPECT_THAT(problem_in("def trial(seen=[]):\n  seen.append(1)\n  return len(seen)\n").message,
              StartsWith("seen is carried"));
  EXPECT_THAT(problem_in("def make(n):\n  def step():\n    nonlocal n\n    n += 1\n    return n\n  return step\n"
                         "step = make(0)\ndef trial(): return step()\n")
                  .message,
              StartsWith("step is carried"));
}

TEST(Independence, ItIsRefusedEvenWhereTheHarmIsTooRareToSee) {
  for (const auto& [top, body] : std::initializer_list<std::pair<const char*, const char*>>{
           {"x = set()", "n = randrange(10 ** 15)\nseen = n in x\nx.add(n)\nreturn seen"},
           {"x = {}", "n = randrange(10 ** 15)\nseen = n in x\nx[n] = 1\nreturn seen"},
           {"x = -1", "global x\nn = randrange(10 ** 15)\nsame = n == x\nx = n\nreturn same"},
           {"x = 0", "global x\nx += 1\nreturn x > 10 ** 6"},
           {"x = False", "global x\nx = x or random() < 1e-9\nreturn x"},
           {"x = [1]", "if randrange(10 ** 8) == 7: x.pop()\nreturn len(x)"},
           {"x = 0", "global x\nif random() < 1e-9: x += 1\nreturn x"}}) {
    EXPECT_THAT(problem_in(with_global(top, body)).message, StartsWith("x is carried")) << body;
  }
  EXPECT_THAT(answer_to("from random import *\ndef trial(x=[]):\n  if random() < 1e-9: x.append(1)\n  return len(x)\n"),
              HasSubstr("x is carried"));
}

TEST(Independence, WhatCarriesNothingIsFine) {
  for (const auto& [top, body] : std::initializer_list<std::pair<const char*, const char*>>{
           {"x = [1, 0] * 4", "shuffle(x)\nreturn x[0] == 1"},
           {"x = [1, 0]", "global x\nx = sample(x, 2)\nreturn x[0] == 1"},
           {"x = [1, 0]", "ball = choice(x)\nx.remove(ball)\nx.append(ball)\nreturn ball == 1"},
           {"x = [1, 0]", "x.reverse()\nreturn x[randrange(2)] == 1"},
           {"x = []", "x.clear()\nx.append(randint(0, 1))\nreturn x == [1]"},
           {"x = [0, 0]", "for i in (0, 1): x[i] = 0\nx[randint(0, 1)] = 1\nreturn x[0] == 1"},
           {"x = [0, 0]", "car = randint(0, 1)\nx[car] = 1\nwon = x[0] == 1\nx[car] = 0\nreturn won"},
           {"x = [1, 0]", "ball = choice(x)\nif len(x) > 2: x.remove(ball)\nreturn ball == 1"},
           {"x = 0", "global x\nx = randint(0, 1)\nreturn x == 1"},
           {"x = None", "global x\nif x is None: x = [0, 1]\nreturn choice(x) == 1"},
           {"x = []", "won = random() < 0.5\nx.append(won)\nreturn won"},
           {"x = {}", "won = random() < 0.5\nif won not in x: x[won] = 0\nx[won] += 1\nreturn won"},
           {"x = 0", "global x\nx += 1\nif x % 100 == 0: print(1 / x)\nreturn random() < 0.5"}}) {
    EXPECT_EQ(answer_to(with_global(top, body)), "False 1/2, True 1/2") << body;
  }
  const Experiment poker(with_global("x = list(range(52))", "shuffle(x)\nreturn len({card % 4 for card in x[:5]})"));
  EXPECT_EQ(count(poker, Seed{1}, 0, 100).counted(), 100U);
}

TEST(Independence, AnotherTrialInTheFileIsPlayedInBetween) {
  const std::string file =
      "from random import *\nx = [1, 0]\ndef a():\n  shuffle(x)\n  return x[0]\ndef b():\n  CHANGE\n  return 1\n"
      "for _ in range(100): print(a(), b())\n";
  const auto with_change = [&](const char* change) {
    return std::string(file).replace(file.find("CHANGE"), 6, change);
  };
  EXPECT_EQ(answer_to(with_change("shuffle(x)"), {"a"}), "0 1/2, 1 1/2");
  EXPECT_THAT(problem_in(with_change("x.append(1)"), {"a"}).message, StartsWith("x is carried"));
}

TEST(Independence, ATrialMayNotSeedItself) {
  const Problem problem = problem_in(with_body("n = randint(1, 6)\nseed(1)\nreturn n"));
  EXPECT_THAT(problem.text(), StartsWith("line 5, column 5: seed starts the draws again"));
  EXPECT_THAT(answer(solved("seed(a=3)\nreturn 1")), HasSubstr("seed starts"));
  const std::string coin =
      with_body("return randint(1, 2)") + "SEED = 1\ndef again():\n  seed(SEED)\n  return trial()\n";
  EXPECT_THAT(answer_to(coin + "print([again() for _ in range(9)])"), StartsWith("line 7, column 3: seed starts"));
  for (const char* script :
       {"for n in range(9):\n  seed(n)\n  trial()", "for n in 'ab':\n  seed(1)\n  [trial() for _ in range(9)]"})
    EXPECT_EQ(answer_to(coin + script), "1 1/2, 2 1/2") << script;
  EXPECT_EQ(answer(solved("seed()\nseed(None)\nreturn randint(1, 2)")), "1 1/2, 2 1/2");
}

}  // namespace
}  // namespace monty::python
