// A formula between two ends, shown by interval arithmetic to be defined there and to stay inside a box.
#pragma once

#include <string>
#include <vector>

#include "core/error.h"
#include "core/tally.h"
#include "topics/area/model/formula.h"

namespace monty::area {

inline constexpr double tallest = 1e15;

/// The curve has no area that dots could find, because of what it does at `place`.
class CurveError : public InputError {
 public:
  CurveError(const std::string& message, Interval where) : InputError(message), place(where) {}

  Interval place;
};

class Curve {
 public:
  /// Throws `CurveError`.
  Curve(Formula formula, Interval range);

  double operator()(double x) const;
  Bounds over(Interval piece) const;

  Interval range() const { return range_; }
  /// The bottom and top of the box: round numbers, with 0 between them.
  Interval heights() const { return heights_; }
  /// Lone points at which the formula has no value but the curve closes in on one, as sin(x)/x does at 0.
  const std::vector<double>& holes() const { return holes_; }

 private:
  void refuse_gap_at(double x) const;
  void find_poles(Interval piece, int& effort);
  void examine(Interval piece);
  bool settles_towards(double x, double side) const;
  bool is_least(Interval piece) const;
  void find_gaps() const;
  void hold(double y, double x);
  void fit_box(bool is_top);

  Formula formula_;
  Interval range_;
  double near_;  ///< The curve is taken to be level within this distance of a hole
  Interval heights_;
  std::vector<double> holes_;
};

inline double middle(Interval piece) { return piece.low + (piece.high - piece.low) / 2; }
inline double length(Interval piece) { return piece.high - piece.low; }
/// The point this share of the way along.
inline double along(Interval piece, double share) { return piece.low + length(piece) * share; }

}  // namespace monty::area
