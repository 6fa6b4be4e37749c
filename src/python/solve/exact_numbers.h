// What a program's floats stand for. A student who writes 0.1, 1 / 13983816 or 0.1 + 0.2 means a tenth, that quotient
// or three tenths, and not the float nearest to it. So the solver notes how each float was made, and repeats that
// arithmetic in fractions when the float is used as a chance. The trial itself still runs on floats, as in Python.
#pragma once

#include <deque>
#include <map>
#include <tuple>
#include <unordered_map>
#include <vector>

#include "python/runtime/chance.h"
#include "python/runtime/values.h"

namespace monty::python {

Fraction power_of_two(int exponent);

/// Gives each different fraction a number, so that the machine can hold and compare it as a plain integer.
class ExactNumbers {
 public:
  static constexpr ExactNumber zero = 0, one = 1;

  ExactNumbers();

  /// A float keeps the first meaning that it is given, and a whole one always stands for itself.
  void note_written(double number, const Fraction& meaning);
  void note_result(double result, Sign sign, Value a, Value b);
  /// Lets as many results be noted again, once the top level has had its share.
  void make_room() { room_ = most_results; }

  /// Of a finite number. A float of unknown origin, such as a square root, is the simplest fraction that rounds to it.
  ExactNumber of(Value number);
  ExactNumber of(const Fraction& fraction);
  /// `sign` is +, −, × or ÷.
  ExactNumber calculate(Sign sign, ExactNumber a, ExactNumber b);
  bool less(ExactNumber a, ExactNumber b) const;
  const Fraction& operator[](ExactNumber number) const { return numbers_[number].fraction; }
  double nearest(ExactNumber number) const { return numbers_[number].nearest; }

  /// The chance of each option of a weighted choice.
  std::vector<Fraction> chances_of(const Odds& odds) const;

  /// The work done since this was last asked.
  std::int64_t take_ticks() { return std::exchange(ticks_, 0); }

 private:
  static constexpr std::size_t most_results = 100'000;

  struct Entry {
    Fraction fraction;
    double nearest;
  };
  /// How a float's size came about. With no `depth` it was not calculated.
  struct Origin {
    std::optional<ExactNumber> meaning;
    int depth = 0;
    Sign sign = Sign::add;
    Value a, b;
  };

  int depth_of(Value operand);
  std::optional<Fraction> recalculated(const Origin& origin);
  ExactNumber of_size(double size);

  std::deque<Entry> numbers_;
  std::map<Fraction, ExactNumber> by_fraction_;
  std::unordered_map<std::int64_t, ExactNumber> wholes_;
  std::unordered_map<double, Origin> origins_;
  std::map<std::tuple<Sign, ExactNumber, ExactNumber>, ExactNumber> results_;
  std::size_t room_ = most_results;
  std::int64_t ticks_ = 0;
};

}  // namespace monty::python
