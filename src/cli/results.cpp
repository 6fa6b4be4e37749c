#include "cli/results.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.h"

namespace monty::cli {
namespace {

/// A hundred times the games is one more digit.
int decimals_for(Tally tally) { return std::max(1, static_cast<int>(std::to_string(tally.games).size()) / 2 - 1); }

}  // namespace

std::optional<Interval> Rate::interval() const {
  return tally.games == 0 ? std::nullopt : std::optional(wilson_interval(tally));
}

std::string wins_text(Tally tally) { return with_separators(tally.wins) + " of " + with_separators(tally.games); }

std::string interval_text(const Rate& rate) {
  const auto interval = rate.interval();
  const int decimals = decimals_for(rate.tally);
  return interval ? percent(interval->low, decimals) + " to " + percent(interval->high, decimals) : percent({});
}

std::string estimate_text(const Rate& rate) { return percent(rate.tally.rate(), decimals_for(rate.tally)); }

std::string exact_text(const std::optional<Fraction>& chance) {
  constexpr std::size_t longest = 40;
  if (!chance) return percent({});
  const std::string share = percent(chance->value(), 2);
  return chance->text().size() > longest ? share : fmt::format("{} ({})", chance->text(), share);
}

std::string number_cell(std::optional<double> number) { return number ? fmt::format("{}", *number) : ""; }

std::string fraction_cell(const std::optional<Fraction>& fraction) { return fraction ? fraction->text() : ""; }

std::string doors_text(const std::vector<int>& doors) {
  std::string text;
  for (const int door : doors) text.append(text.empty() ? "" : " ").append(std::to_string(door + 1));
  return text;
}

Row operator+(Row first, const Row& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

}  // namespace monty::cli
