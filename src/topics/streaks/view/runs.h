// The runs in a row of coins, and how real rows of its length compare. A row is text of H and T.
#pragma once

#include <string_view>
#include <vector>

namespace monty::staged::streaks {

/// Coins of one face, with the other face or an end of the row to either side.
struct Streak {
  int start = 0;
  int length = 0;
};

std::vector<Streak> runs_of(std::string_view row);
/// The first of the longest. It is empty for an empty row.
Streak longest_run(std::string_view row);

/// For fair tosses, the chance that the longest run has each length from 0 up. The fractions of `longest_runs` would
/// take too long to work out at every key.
std::vector<double> longest_run_chances(int tosses);
/// The same for each number of changes of face.
std::vector<double> change_chances(int tosses);
/// How many runs of just this length a row has on average.
double expected_runs(int tosses, int length);

/// Where one measure of a row falls among real rows.
struct Standing {
  /// A real row is outside this at either end one time in twenty at most.
  static constexpr double rare = 0.025;

  Standing(int measured, std::vector<double> real);

  bool is_odd() const { return tail < rare; }

  int value;
  std::vector<double> chances;
  bool is_low;  ///< Nearer the low end than the high
  double tail;  ///< The chance of this value or one still nearer that end
};

struct Verdict {
  /// The row must have a coin.
  explicit Verdict(std::string_view row);

  bool passes() const { return !longest.is_odd() && !changes.is_odd(); }

  Standing longest;
  Standing changes;
};

}  // namespace monty::staged::streaks
