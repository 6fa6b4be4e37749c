#include "homework/change.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <vector>

namespace monty {
namespace {

TEST(Change, ReadsAsOnTheHandout) {
  EXPECT_EQ(tell_change(92), "92 cents is 3 quarters, 1 dime, 1 nickel, and 2 pennies");
  EXPECT_EQ(tell_change(16), "16 cents is 1 dime, 1 nickel, and 1 penny");
  EXPECT_EQ(tell_change(15), "15 cents is 1 dime and 1 nickel");
  EXPECT_EQ(tell_change(30), "30 cents is 1 quarter and 1 nickel");
  EXPECT_EQ(tell_change(34), "34 cents is 1 quarter, 1 nickel, and 4 pennies");
  EXPECT_EQ(tell_change(1), "1 cent is 1 penny");
}

TEST(Change, WritesLargeAmountsWithoutSeparators) {
  EXPECT_EQ(tell_change(1'000'000'000'000'000), "1000000000000000 cents is 40000000000000 quarters");
}

TEST(Change, NoWayUsesFewerCoins) {
  std::vector<std::uint64_t> fewest{0};
  for (std::uint64_t cents = 1; cents <= 500; ++cents) {
    fewest.push_back(cents);
    for (const Coin& coin : coins) {
      if (coin.cents <= cents) fewest[cents] = std::min(fewest[cents], fewest[cents - coin.cents] + 1);
    }
    const auto counts = fewest_coins(cents);
    EXPECT_EQ(std::reduce(counts.begin(), counts.end()), fewest[cents]);
    EXPECT_EQ(25 * counts[0] + 10 * counts[1] + 5 * counts[2] + counts[3], cents);
  }
}

}  // namespace
}  // namespace monty
