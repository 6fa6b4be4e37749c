// What explains the birthdays: the curve, the pairs, and the days that are still free.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/numbers.h"
#include "topics/birthday/view/party.h"

namespace monty::staged {

/// That no two of so many share a birthday.
double chance_all_differ(int people);

/// That one of the others shares the birthday of the first.
double chance_of_yours(int people);

/// A chance about a match among so many people. Only too few or too many leave nothing to chance.
Probability among(int people, double chance);

inline int pairs_among(int people) { return people * (people - 1) / 2; }

/// The chance of a match against the number of people, on which that number can be dragged.
struct Curve {
  int people = 0;
  bool is_revealed = false;
  bool can_drag = false;
  double drawn = 1;                ///< How much of the exact curve, from the left
  bool shows_yours = false;        ///< Also the chance that someone shares one given birthday
  std::vector<double> seen;        ///< Among parties, the share with a match among their first 1, 2, 3... guests
  std::optional<double> estimate;  ///< For all the people

  /// Where the axis ends.
  static int most_people(int people) { return people <= 80 ? 80 : (people + 99) / 100 * 100; }
};

void draw_curve(Canvas& canvas, Rect area, const Curve& curve);

/// More strings than this are a solid disc, and a slow one.
inline constexpr int most_strings = 600;

/// Guests round a table, with a string for each pair: the first guest's, and then `others` of the rest.
void draw_pairs(Canvas& canvas, Rect area, int people, double others);

/// A row for each of the first guests and for the last: the days left free, and the chance of no match so far. The rows
/// fill as far as guest `arrived`.
void draw_free_days(Canvas& canvas, Rect area, int people, int arrived);

}  // namespace monty::staged
