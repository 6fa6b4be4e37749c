// The exact wording of the course exercises, shared by Monty's own versions and by the checker of students' versions.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "core/tally.h"

namespace monty::transcripts {

/// What an exercise says around the number that it asks for. None of these ends in a newline.
struct Dialogue {
  std::string_view exercise;
  std::string_view prompt;
  std::string_view bad_input;
};

inline constexpr Dialogue games{"games", "Number of games to play: ", "Please enter a positive integer"};
inline constexpr Dialogue change{"change", "Amount of change: ", "bad input; must be a positive integer"};

inline constexpr std::uint64_t limit = 1'000'000'000'000'000;
inline constexpr std::string_view limit_refusal = "Please enter at most 1000000000000000 (10^15)";

/// The `digits` exercise prints this many, each 1, 2 or 3.
inline constexpr std::size_t digit_count = 50;

struct Typed {
  enum class Kind { positive_integer, bad_input, past_limit };

  Kind kind = Kind::bad_input;
  /// 0 unless it is a positive integer within the limit.
  std::uint64_t number = 0;
};

/// Digits only, though spaces, a line ending and a leading `+` are fine. Far stricter than `parse_count`.
Typed read_typed(std::string_view line);

/// Wins over games, rounded exactly, with a tie going to the even digit as `printf` sends it. From 1 to 10¹⁸ games.
std::string seven_decimals(Tally tally);

/// The lines of the `games` report, without their newlines.
std::string total_line(std::string_view total);
std::string switch_line(std::string_view fraction, std::string_view wins);
std::string stay_line(std::string_view fraction, std::string_view wins);

/// All three lines, each ending in a newline.
std::string games_report(std::uint64_t total, std::uint64_t switch_wins, std::uint64_t stay_wins);

}  // namespace monty::transcripts
