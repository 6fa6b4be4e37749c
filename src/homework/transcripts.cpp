#include "homework/transcripts.h"

#include <fmt/core.h>

#include <charconv>

#include "core/text.h"

namespace monty::transcripts {

Typed read_typed(std::string_view line) {
  auto digits = trim(line);
  if (digits.starts_with('+')) digits.remove_prefix(1);
  if (!is_digits(digits)) return {};
  std::uint64_t number = 0;
  const bool fits = std::from_chars(digits.data(), digits.data() + digits.size(), number).ec == std::errc();
  if (!fits || number > limit) return {Typed::Kind::past_limit};
  return number == 0 ? Typed{} : Typed{Typed::Kind::positive_integer, number};
}

std::string seven_decimals(Tally tally) {
  // Long division, since a double cannot tell a tie from a near miss when the counts are large.
  constexpr std::uint64_t scale = 10'000'000;
  std::uint64_t decimals = 0;
  std::uint64_t remainder = tally.wins % tally.games;
  for (std::uint64_t place = 1; place < scale; place *= 10) {
    decimals = decimals * 10 + remainder * 10 / tally.games;
    remainder = remainder * 10 % tally.games;
  }
  if (2 * remainder + decimals % 2 > tally.games) ++decimals;
  return fmt::format("{}.{:07}", tally.wins / tally.games + decimals / scale, decimals % scale);
}

std::string total_line(std::string_view total) { return fmt::format("Out of {} games:", total); }

std::string switch_line(std::string_view fraction, std::string_view wins) {
  return fmt::format("Always switching wins:  {} ({} games)", fraction, wins);
}

std::string stay_line(std::string_view fraction, std::string_view wins) {
  return fmt::format("Never switching wins:  {} ({} games)", fraction, wins);
}

std::string games_report(std::uint64_t total, std::uint64_t switch_wins, std::uint64_t stay_wins) {
  return fmt::format("{}\n{}\n{}\n", total_line(std::to_string(total)),
                     switch_line(seven_decimals({switch_wins, total}), std::to_string(switch_wins)),
                     stay_line(seven_decimals({stay_wins, total}), std::to_string(stay_wins)));
}

}  // namespace monty::transcripts
