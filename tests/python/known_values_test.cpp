// Answers worked out elsewhere.
#include <cmath>
#include <numbers>

#include "python/support.h"

namespace monty::python {
namespace {

Experiment known(const std::string& name, const Options& options = {}) {
  return Experiment(data_file("known/" + name + ".py"), options);
}

Fraction chance_of_true(const std::string& name, const Options& options = {}) {
  const Solution solution = solve(known(name, options));
  EXPECT_EQ(solution.status, Solution::Status::solved) << answer(solution);
  EXPECT_EQ(solution.unresolved, 0);
  return solution.chance_of(Datum::of_bool(true));
}

TEST(KnownValues, MedicalTest) {
  const Solution solution = solve(known("medical_test"));
  EXPECT_EQ(answer(solution), "False 99/109, True 10/109");
  EXPECT_EQ(solution.counted, Fraction(981, 10'000));
  EXPECT_EQ(solution.mean, Fraction(10, 109));
}

TEST(KnownValues, BertrandsBox) { EXPECT_EQ(chance_of_true("boxes"), Fraction(2, 3)); }
TEST(KnownValues, ThreePrisoners) { EXPECT_EQ(answer(solve(known("prisoners"))), "'A' 1/3, 'C' 2/3"); }
TEST(KnownValues, TuesdaysBoy) { EXPECT_EQ(chance_of_true("tuesday"), Fraction(13, 27)); }
TEST(KnownValues, TwoDice) {
  EXPECT_EQ(solve(known("dice", {"", {{"DICE", "2"}}})).chance_of(Datum::of_whole(7)), Fraction(1, 6));
}
TEST(KnownValues, FourDiceLessTheLowest) { EXPECT_EQ(solve(known("drop_lowest")).mean, Fraction(15869, 1296)); }
TEST(KnownValues, DeMere) { EXPECT_EQ(chance_of_true("de_mere"), Fraction(671, 1296)); }
TEST(KnownValues, Birthdays) { EXPECT_NEAR(chance_of_true("birthdays").value(), 0.5072972343, 1e-10); }
TEST(KnownValues, FourDoorsInStages) { EXPECT_EQ(chance_of_true("four_doors"), Fraction(3, 4)); }
TEST(KnownValues, EightyOfOneHundredAndTwenty) { EXPECT_NEAR(chance_of_true("sceptic").value(), 0.000165, 5e-7); }
TEST(KnownValues, Craps) { EXPECT_EQ(chance_of_true("craps"), Fraction(244, 495)); }

TEST(KnownValues, GamblersRuin) {
  EXPECT_EQ(chance_of_true("ruin", {"reaches_goal"}), Fraction(3, 10));
  const Solution bets = solve(known("ruin", {"bets"}));
  EXPECT_NEAR(bets.mean->value(), 21, 1e-8);
  EXPECT_GT(bets.unresolved, 0);
  EXPECT_LT(bets.unresolved, Fraction(1, 1'000'000'000'000));
}

TEST(KnownValues, BuffonsNeedle) {
  const Experiment needle = known("needle");
  EXPECT_EQ(solve(needle).status, Solution::Status::continuous);
  EXPECT_NEAR(*count(needle, Seed{1}, 0, 200'000).mean(), 2 * 0.8 / std::numbers::pi, 0.005);
}

TEST(KnownValues, AHundredDice) {
  const Solution solution = solve(known("dice"));
  ASSERT_EQ(solution.outcomes.size(), 501U);
  EXPECT_EQ(solution.mean, 350);
  EXPECT_EQ(solution.unresolved, 0);
  Fraction all_ones = 1;
  for (int die = 0; die < 100; ++die) all_ones *= Fraction(1, 6);
  EXPECT_EQ(solution.outcomes[0].chance, all_ones);
  EXPECT_EQ(solution.outcomes[2].chance, all_ones * 5050);
}

}  // namespace
}  // namespace monty::python
