// Wins out of games, and how sure such a count lets us be.
#pragma once

#include <cstdint>
#include <optional>

namespace monty {

/// 95% of a normal distribution lies within this many standard deviations of its mean.
inline constexpr double z_95 = 1.959963984540054;

struct Tally {
  std::uint64_t wins = 0;
  std::uint64_t games = 0;

  void add(bool won) { *this += {won ? 1U : 0U, 1}; }
  Tally& operator+=(Tally other) {
    wins += other.wins;
    games += other.games;
    return *this;
  }
  bool operator==(const Tally&) const = default;

  /// Nothing when there are no games: 0 of 0 is not 0%.
  std::optional<double> rate() const;
};

struct Interval {
  double low = 0;
  double high = 0;

  bool contains(double value) const { return low <= value && value <= high; }
};

/// The 95% Wilson interval. Unlike p ± 1.96·SE it keeps a width at 0 of 20, which a class will meet.
/// With no games it is the whole of 0 to 1.
Interval wilson_interval(Tally tally);

/// The rates that luck gives, at least 95% of the time, to this many games with this chance of a win.
Interval spread_of_luck(std::uint64_t games, double chance);

}  // namespace monty
