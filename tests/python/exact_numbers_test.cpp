// Floats as chances, and continuous draws that can be solved.
#include "python/support.h"

namespace monty::python {
namespace {

Fraction chance_of_true(const std::string& body) {
  const Solution solution = solved(body);
  EXPECT_FALSE(solution.problem) << body << ": " << answer(solution);
  return solution.chance_of(Datum::of_bool(true));
}

Fraction fraction(const std::string& text) { return *Fraction::parse(text); }

TEST(ExactNumbers, AChanceIsWhatWasWrittenAtAnySize) {
  for (const auto& [written, meant] : std::initializer_list<std::pair<std::string, std::string>>{
           {"1 / 13983816", "1/13983816"},
           {"1 - 1 / 292201338", "292201337/292201338"},
           {"123456789 / 987654321", "13717421/109739369"},
           {"0.5 ** 50", "1/1125899906842624"},
           {"(1 / 6) ** 20", "1/3656158440062976"},
           {"math.pow(0.1, 30)", "1e-30"},
           {"10 ** -25", "1e-25"},
           {"1e-300", "1e-300"},
           {"0.123_456_789_012_345_678_9", "0.1234567890123456789"},
           {"0.1 + 0.2", "3/10"},
           {"1 - 0.9999999", "1e-7"},
           {"sum([0.1] * 7)", "7/10"},
           {"abs(-0.7) / 3", "7/30"},
           {"math.sqrt(0.09)", "3/10"},
           {"1 / math.comb(69, 5) / 26", "1/292201338"}}) {
    EXPECT_EQ(chance_of_true("return random() < " + written), fraction(meant)) << written;
    EXPECT_EQ(chance_of_true("x = random()\np = " + written + "\nreturn x < p"), fraction(meant)) << written;
    EXPECT_EQ(answer_to("from random import *\nimport math\nP = " + written + "\ndef trial(): return random() >= P"),
              "False " + fraction(meant).text() + ", True " + (1 - fraction(meant)).text());
  }
  EXPECT_EQ(chance_of_true("return choices([True, False], [1e-15, 3])[0]"), fraction("1/3000000000000001"));
  EXPECT_EQ(answer(solved("return choices('ab', cum_weights=[1 / 7, 1])[0]")), "'a' 1/7, 'b' 6/7");
  EXPECT_EQ(solved("return randint(1, 2) / 13983816").mean, Fraction(3, 2 * 13983816));
}

TEST(ExactNumbers, AnyQuotientIsExact) {
  Stream stream(Seed{5}, Purpose::decoration);
  for (int round = 0; round < 200; ++round) {
    const std::int64_t above = 1 + stream.below(1U << round % 31);
    const std::int64_t below = above + 1 + std::int64_t{stream.below(1U << 31)} * stream.below(1U << round % 29);
    EXPECT_EQ(chance_of_true("return random() < " + std::to_string(above) + " / " + std::to_string(below)),
              Fraction(above, below));
  }
}

TEST(ExactNumbers, AParameterIsWhatWasTyped) {
  for (const char* ill : {"0.0000001", "1/13983816", "0.00000000000000000123%"}) {
    const Experiment test(data_file("known/medical_test.py"), {"", {{"ILL", ill}}});
    const Fraction found = fraction(ill) * Fraction(9, 10);
    EXPECT_EQ(test.parameters()[0].exact, fraction(ill));
    EXPECT_EQ(solve(test).chance_of(Datum::of_bool(true)), found / (found + (1 - fraction(ill)) * Fraction(9, 100)));
  }
}

TEST(ExactNumbers, TheTrialItselfStillRunsOnFloats) {
  EXPECT_EQ(answer(solved("return 0.1 + 0.2 == 0.3")), "False 1");
  EXPECT_EQ(answer(solved("return choices('abc', [0.7, 0.3, 1 - 0.7 - 0.3])[0]")), "'a' 7/10, 'b' 3/10");
  EXPECT_EQ(chance_of_true("return random() < (1e16 + 3 - 1e16) / 8"), Fraction(1, 2));
}

TEST(Uniform, ScalingShiftingAndRoundingAreSolved) {
  for (const auto& [test, chance] : std::initializer_list<std::pair<std::string, Fraction>>{
           {"random() * 100 < 30", {3, 10}},
           {"30 >= 100 * random()", {3, 10}},
           {"1 - random() < 0.2", {1, 5}},
           {"-random() / 3 > -0.1", {3, 10}},
           {"uniform(10, 0) > 7", {3, 10}},
           {"2 < float(random() * 10 + 1) < 4.5", {1, 4}},
           {"int(random() * N) == 0", {1, 6}},
           {"int(random() * len('abc')) + 1 == 3", {1, 3}},
           {"int(uniform(-1.5, 2)) == 0", {4, 7}},
           {"int(random() * 2.5) == 2", {1, 5}},
           {"math.floor(uniform(-1.5, 2)) == -2", {1, 7}},
           {"math.ceil(random() * N) == N", {1, 6}},
           {"round(random() * 5) == 0", {1, 10}},
           {"round(random(), 1) == 0.3", {1, 10}},
           {"random() * N // 2 == 1", {1, 3}},
           {"random() * 5 % 2 < 1", {3, 5}},
           {"abs(uniform(-1, 3)) < 0.5", {1, 4}},
           {"random() < math.inf and not random() * 2 < -math.inf", 1},
           {"int(x * N) == 0 and x * 12 > 1 and 1 - x > 0.9", {1, 60}}}) {
    const std::string body = "N = 6\nx = random()\nreturn " + test;
    EXPECT_EQ(chance_of_true(body), chance) << test;
    EXPECT_NEAR(*count(Experiment(with_body(body)), Seed{2}, 0, 20'000).mean(), chance.value(), 0.015) << test;
  }
}

TEST(Uniform, ARoundingIsADrawOfItsOwn) {
  const Branch root = tree(Experiment(with_body("N = 3\ndoor = int(random() * N)\nreturn door")));
  ASSERT_EQ(root.branches.size(), 3U);
  EXPECT_EQ(root.source, "int(random() * N)");
  EXPECT_EQ(root.branches[2].values[0].repr(), "2");
  const Solution failing = solved("N = 3\nreturn 1 // int(random() * N)");
  EXPECT_EQ(failing.problem_chance, Fraction(1, 3));
  EXPECT_EQ(failing.example->draws.back().value.repr(), "0");
}

}  // namespace
}  // namespace monty::python
