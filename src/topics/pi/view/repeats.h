// What 95% means: a hundred independent estimates of pi with their intervals, and the few that miss.
#pragma once

#include "core/random.h"
#include "core/tally.h"
#include "draw/canvas.h"
#include "formats/sheets/csv.h"

namespace monty {

class Repeats {
 public:
  static constexpr int count = 100;

  /// More dots to an estimate than this would look no different.
  static constexpr std::uint64_t most_dots = 10'000;

  /// Each `batch`, counted from 0, is another hundred from the same seed.
  Repeats(Seed seed, std::uint64_t dots, int batch);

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
