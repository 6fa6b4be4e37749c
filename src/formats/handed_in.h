// What has been handed in from this machine, so that no game goes into two students' lines.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/tally.h"

namespace monty {

/// One spell of play, as it stood when it was last handed in.
struct HandedIn {
  /// The games that went into one student's line.
  struct Share {
    /// A hash of the name, since school computers are shared. Empty for games that another spell's lines have.
    std::string signer;
    std::string sitting;
    std::vector<Tally> tallies;

    bool operator==(const Share&) const = default;
  };

  std::string game;   ///< The scene, the seed and the rules
  std::string moves;  ///< As in `--play`. A run has none
  /// By `microseconds_now`: when play began, or 0 if the games came ready played; and when they were first handed in.
  std::uint64_t began = 0;
  std::uint64_t noted = 0;
  std::vector<Share> shares;  ///< The latest last

  bool operator==(const HandedIn&) const = default;
};

/// By the wall clock, and higher at every call.
std::uint64_t microseconds_now();

std::string handed_in_text(const std::vector<HandedIn>& spells);
/// Throws `InputError` for text that is damaged, or from a newer Monty.
std::vector<HandedIn> parse_handed_in(std::string_view text);

}  // namespace monty
