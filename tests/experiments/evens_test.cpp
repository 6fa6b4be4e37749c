#include "experiment/evens.h"

#include <gtest/gtest.h>

#include <cmath>

#include "core/fraction.h"

namespace monty {
namespace {

TEST(Evens, GivesTheKnownValuesToTheLastDigitsThatMatter) {
  EXPECT_NEAR(chance_at_evens({80, 120}) / 0.00016520000919566035, 1, 1e-14);
  EXPECT_NEAR(chance_at_evens({5200, 10'000}) / 3.296757799336221e-05, 1, 1e-13);
  EXPECT_NEAR(chance_at_evens({1000, 1000}) / 0x1p-1000, 1, 1e-13);
  EXPECT_EQ(chance_at_evens({0, 0}), 1);
  EXPECT_EQ(chance_at_evens({2000, 2000}), 0);
}

TEST(Evens, AgreesWithPascalsTriangle) {
  std::vector<Fraction> row{1};
  for (std::uint64_t games = 1; games <= 40; ++games) {
    row.emplace_back(0);
    Fraction tail;
    for (std::uint64_t wins = games + 1; wins-- > 0;) {
      row[wins] = (row[wins] + (wins > 0 ? row[wins - 1] : 0)) / 2;
      tail += row[wins];
      EXPECT_NEAR(chance_at_evens({wins, games}) / tail.value(), 1, 1e-14) << wins << " of " << games;
    }
  }
}

/// One more game adds a win half of the time, which ties the bell curve to the sum at the point where it takes over.
TEST(Evens, TheBellCurveCarriesOnFromTheSum) {
  constexpr std::uint64_t games = 100'000'000;
  for (const std::uint64_t lead : {1, 4000, 14'900, 15'100, 60'000, 180'000}) {
    const std::uint64_t wins = games / 2 + lead;
    const double summed = (chance_at_evens({wins, games}) + chance_at_evens({wins - 1, games})) / 2;
    EXPECT_NEAR(chance_at_evens({wins, games + 1}) / summed, 1, 1e-5) << lead;
  }
}

TEST(Evens, HugeTotalsKeepTheirSmallLeads) {
  constexpr std::uint64_t games = 1'000'000'000'000'000'000;
  EXPECT_NEAR(chance_at_evens({games / 2 + 1'000'000'000, games}), std::erfc(std::sqrt(2.0)) / 2, 1e-9);
  EXPECT_EQ(chance_at_evens({games / 3 * 2, games}), 0);
  EXPECT_EQ(chance_at_evens({games / 3, games}), 1);
}

TEST(Evens, SaysHowRareItIs) {
  EXPECT_EQ(if_it_were_evens({80, 120}),
            "If it were 50:50, 80 wins or more in 120 would happen about once in 6,000 classes.");
  EXPECT_EQ(if_it_were_evens({14, 20}),
            "If it were 50:50, 14 wins or more in 20 would happen about once in 17 classes.");
  EXPECT_EQ(if_it_were_evens({1, 2}), "If it were 50:50, 1 win or more in 2 would happen in 75% of classes.");
  EXPECT_EQ(if_it_were_evens({800, 1200}),
            "If it were 50:50, 800 wins or more in 1,200 would happen less than once in a trillion classes.");
}

}  // namespace
}  // namespace monty
