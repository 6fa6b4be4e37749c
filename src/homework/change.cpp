#include "homework/change.h"

#include <fmt/core.h>

#include <vector>

#include "core/text.h"

namespace monty {
namespace {

/// Always English, and with no separators: autograders compare the text.
std::string amount(std::uint64_t count, std::string_view singular, std::string_view plural) {
  return fmt::format("{} {}", count, count == 1 ? singular : plural);
}

}  // namespace

CoinCounts fewest_coins(std::uint64_t cents) {
  CoinCounts counts{};
  for (std::size_t i = 0; i < coins.size(); ++i) {
    counts[i] = cents / coins[i].cents;
    cents %= coins[i].cents;
  }
  return counts;
}

std::string tell_change(std::uint64_t cents) {
  const CoinCounts counts = fewest_coins(cents);
  std::vector<std::string> kinds;
  for (std::size_t i = 0; i < coins.size(); ++i) {
    if (counts[i] > 0) kinds.push_back(amount(counts[i], coins[i].singular, coins[i].plural));
  }
  if (kinds.size() > 1) kinds.back().insert(0, "and ");
  return fmt::format("{} is {}", amount(cents, "cent", "cents"), join(kinds, kinds.size() > 2 ? ", " : " "));
}

}  // namespace monty
