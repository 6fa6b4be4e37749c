// A crowd on the clinic's floor, and the ways in which it sorts itself.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "stage/props/person.h"

namespace monty::staged {

struct Patient {
  bool ill = false;
  bool positive = false;
  double part = 1;  ///< Of the people that a whole figure stands for. It is drawn with that part of the area
};

enum class Sorting { mixed, by_illness, by_result, positives };

/// Where everyone stands.
struct Arrangement {
  /// A mat for those who are alike. What the sorting does not ask is false.
  struct Pen {
    Patient kind;
    Rect area;
  };

  Sorting sorting = Sorting::mixed;
  double height = 0;  ///< Of a person
  std::vector<Pen> pens;
  std::vector<std::optional<Point>> feet;  ///< Nothing for someone who has left
};

/// With the people as large as will fit on `floor`.
Arrangement arrange(const Canvas& canvas, std::span<const Patient> crowd, Sorting sorting, Rect floor);

/// From 0 to 1, and unlike its neighbours, though nothing is left to chance.
double scattered(std::size_t index);

/// How many there are of each kind. A figure may stand for many.
struct Census {
  std::uint64_t of[2][2] = {};  ///< By illness, then by result

  static Census taken(std::span<const Patient> crowd);
  std::uint64_t ill() const { return of[1][0] + of[1][1]; }
  std::uint64_t healthy() const { return of[0][0] + of[0][1]; }
  std::uint64_t found() const { return of[1][1]; }
  std::uint64_t false_alarms() const { return of[0][1]; }
  std::uint64_t positive() const { return found() + false_alarms(); }
  /// "10 ill", "990 healthy".
  std::string text(bool is_ill) const;
  /// "9 ill, positive".
  std::string text(Patient kind) const;
};

/// The mats, each with its count.
void draw_pens(Canvas& canvas, const Arrangement& arrangement, const Census& census, double opacity = 1);

Person look_of(Patient patient, std::size_t index, bool is_tested);

/// The crowd, `walked` of the way from one arrangement to the other.
void draw_crowd(Canvas& canvas, std::span<const Patient> crowd, const Arrangement& from, const Arrangement& to,
                double walked);

}  // namespace monty::staged
