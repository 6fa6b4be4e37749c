// What 95% means: a hundred independent estimates of pi with their intervals, and the few that miss.
#pragma once

#include "core/random.h"
#include "core/tally.h"
#include "draw/canvas.h"
#include "formats/csv.h"

namespace monty {

class Repeats {
 public:
  static constexpr int count = 100;

  /// Each estimate has this many dots, up to 10,000: more would look no different.
  Repeats(Seed seed, std::uint64_t dots);

  std::uint64_t dots() const { return dots_; }
  /// Among the first `shown`.
  int misses(int shown) const;
  void draw(Canvas& canvas, Rect area, int shown, bool revealed) const;
  Table data(bool revealed) const;

 private:
  struct Repeat {
    double value;
    Interval interval;
    bool misses;
  };

  std::uint64_t dots_;
  std::vector<Repeat> repeats_;
};

}  // namespace monty
