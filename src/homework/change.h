// The course's `change` exercise: an amount in the fewest American coins.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace monty {

struct Coin {
  std::uint64_t cents = 0;
  std::string_view singular;
  std::string_view plural;
};

inline constexpr std::array<Coin, 4> coins{
    {{25, "quarter", "quarters"}, {10, "dime", "dimes"}, {5, "nickel", "nickels"}, {1, "penny", "pennies"}}};

/// How many of each of `coins`.
using CoinCounts = std::array<std::uint64_t, coins.size()>;

/// Takes the largest coin first, which for these four is always best.
CoinCounts fewest_coins(std::uint64_t cents);

/// "16 cents is 1 dime, 1 nickel, and 1 penny", with no newline. The amount must be positive.
std::string tell_change(std::uint64_t cents);

}  // namespace monty
