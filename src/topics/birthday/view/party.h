// A party: the year's calendar on the wall, and the guests in front of it.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "stage/props/person.h"

namespace monty::staged {

inline constexpr int days_in_year = 365;

/// "14 March", for a day counted from 0.
std::string date_text(int day);

/// The days that more than one of these guests have, in the order in which they come to be shared.
std::vector<int> shared_days(std::span<const int> birthdays);

/// Twelve pages of days.
class Calendar {
 public:
  /// Draws it, blank.
  Calendar(Canvas& canvas, Rect area);

  Rect cell(int day) const;

 private:
  Rect page(int month) const;
  Grid days_of(int month) const;

  Grid pages_;
  double heading_;
};

struct Party {
  int guests = 0;
  std::span<const int> birthdays;  ///< Empty until they are asked
  double asked = 1;                ///< From 0 to 1 as one after another lands on the calendar
};

void draw_party(Canvas& canvas, Rect area, const Party& party);

/// How far the asking has come when this guest lands.
double landing_time(int index, int guests);

/// How many guests have landed.
int landed(const Party& party);

inline Person guest(int index, bool is_glad = false) {
  return {index, Person::Dress::guest, is_glad ? Person::Face::glad : Person::Face::well};
}

}  // namespace monty::staged
