#include "topics/area/model/curve.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <deque>
#include <queue>
#include <utility>

#include "core/messages.h"
#include "core/numbers.h"
#include "python/library/maths.h"

namespace monty::area {
namespace {

constexpr int samples = 256;
/// How many pieces a search may look at. The box depends on it, and so do a seed's counts.
constexpr int most_effort = 20'000;
constexpr std::size_t most_holes = 64;

/// The number in the interval that has the fewest decimals.
double roundest(Interval piece) {
  double scale = 1;
  for (int decimals = 0; decimals < 16; ++decimals, scale *= 10) {
    const double x = std::round(middle(piece) * scale) / scale;
    if (piece.contains(x)) return x + 0.0;
  }
  return middle(piece);
}

double roundest_near(double x, double reach) { return roundest({x - reach, x + reach}); }

/// Up to two figures.
double rounded_up(double height) {
  if (height < 1e-200) return 0;
  int decimals = 0;
  while (height * python::maths::pow(10, decimals) < 10) ++decimals;
  while (height * python::maths::pow(10, decimals) >= 100) --decimals;
  const double scale = python::maths::pow(10, std::abs(decimals));
  constexpr double rounding = 1e-11;
  return decimals > 0 ? std::ceil(height * scale - rounding) / scale : std::ceil(height / scale - rounding) * scale;
}

/// `fault` is translatable, and names the place `{x}`.
[[noreturn]] void refuse_at(double x, std::string_view fault) {
  throw CurveError(translated(fault, formula_number(x, 6)), {x, x});
}

constexpr std::string_view undefined_at =
    translatable("The curve is undefined at x = {x}; choose ends that leave it out");
constexpr std::string_view unbounded_at =
    translatable("The curve is unbounded at x = {x}; choose ends that leave it out");
constexpr std::string_view too_steep =
    translatable("The curve is unbounded, or too steep to fit in a box, near x = {x}; choose ends that leave it out");
constexpr std::string_view too_tall =
    translatable("The curve is further than 10¹⁵ from the axis at x = {x}; choose ends that leave it out");

}  // namespace

Curve::Curve(Formula formula, Interval range)
    : formula_(std::move(formula)), range_(range), near_(1e-5 * std::min(length(range), 1.0)) {
  for (int sample = 0; sample <= samples; ++sample) refuse_gap_at(along(range_, 1.0 * sample / samples));
  int effort = 0;
  find_poles(range_, effort);
  find_gaps();
  for (int sample = 0; sample <= samples; ++sample) {
    const double x = along(range_, 1.0 * sample / samples);
    hold((*this)(x), x);
  }
  for (const bool is_top : {true, false}) fit_box(is_top);
  // Rounding takes sin(x) a hair past the axis at the end of an arch.
  const double hair = 1e-13 * length(heights_);
  if (heights_.low > -hair) heights_.low = 0;
  if (heights_.high < hair) heights_.high = 0;
  if (length(heights_) == 0) heights_.high = 1;
}

double Curve::operator()(double x) const {
  for (const double hole : holes_) {
    if (std::abs(x - hole) >= near_) continue;
    const bool is_left = hole + near_ > range_.high || (x < hole && hole - near_ >= range_.low);
    return formula_(is_left ? hole - near_ : hole + near_);
  }
  return formula_(x);
}

Bounds Curve::over(Interval piece) const {
  for (const double hole : holes_) {
    if (piece.high <= hole - near_ || piece.low >= hole + near_) continue;
    const auto level = [&](double side) {
      const double y = (*this)(hole + side * near_ / 2);
      return Bounds{y, y};
    };
    return hull(piece.low < hole - near_ ? over({piece.low, hole - near_}) : level(piece.low < hole ? -1 : 1),
                piece.high > hole + near_ ? over({hole + near_, piece.high}) : level(piece.high < hole ? -1 : 1));
  }
  // An end such as π/2 is rounded, and its pole may lie just beyond.
  constexpr double rounding = 4e-16;
  return formula_(Bounds{piece.low - std::abs(piece.low) * rounding, piece.high + std::abs(piece.high) * rounding});
}

/// Throws if x is in a whole stretch that is undefined. A lone point is left for `find_poles`.
void Curve::refuse_gap_at(double x) const {
  const auto is_undefined = [this](double place) { return std::isnan((*this)(place)); };
  if (!is_undefined(x)) return;
  const auto edge = [&](double end) {
    double inside = x;
    double outside = x;
    for (double step = (end - x) * 0x1p-40; is_undefined(outside); step *= 1.1) {
      if (outside == end) return end;
      inside = outside;
      outside = std::abs(step) < std::abs(end - x) && x + step != x ? x + step : end;
    }
    for (int halving = 0; halving < 60; ++halving) {
      const double between = (inside + outside) / 2;
      (is_undefined(between) ? inside : outside) = between;
    }
    return roundest_near(inside, near_ / 1e4);
  };
  const Interval gap{edge(range_.low), edge(range_.high)};
  if (length(gap) < near_ / 100) return;
  throw CurveError(tr("The curve is undefined between x = {low} and x = {high}; choose ends that leave that out",
                      formula_number(gap.low, 6), formula_number(gap.high, 6)),
                   gap);
}

/// Halves the piece until every part has finite bounds, so no pole can hide between samples.
void Curve::find_poles(Interval piece, int& effort) {
  if (over(piece).is_finite()) return;
  if (is_least(piece)) return examine(piece);
  if (++effort > most_effort) {
    // Bounds are loose round the pole of 1/(x² − 2x + 1), so the search stalls short of it. Climb the rest of the way.
    double x = piece.low;
    double step = length(range_) / 8;
    while (step > near_ / 100) {
      for (const double next : {x - step, x + step}) {
        if (range_.contains(next) && std::abs(formula_(next)) > std::abs(formula_(x))) x = next;
      }
      step *= 0.8;
    }
    refuse_at(roundest_near(x, near_), too_steep);
  }
  find_poles({piece.low, middle(piece)}, effort);
  find_poles({middle(piece), piece.high}, effort);
}

/// A piece too short to halve has a pole in it, or a mere hole.
void Curve::examine(Interval piece) {
  const double x = roundest_near(middle(piece), 4 * length(piece));
  if (over(piece).risk != Bounds::Risk::singular) refuse_at(x, too_tall);
  const double y = formula_(x);
  const double beside = formula_(range_.contains(x + near_) ? x + near_ : x - near_);
  if (std::abs(y) > 100 * (1 + std::abs(beside)) || !settles_towards(x, -1) || !settles_towards(x, 1))
    refuse_at(x, std::isnan(y) ? undefined_at : unbounded_at);
  if (holes_.size() == most_holes || !range_.contains(roundest_near(x, near_ / 1e3))) refuse_at(x, undefined_at);
  holes_.push_back(x);
}

/// Whether the curve varies far less close to x than it does a thousand times further off.
bool Curve::settles_towards(double x, double side) const {
  if (!range_.contains(x + side * near_)) return true;
  const auto spread = [&](double distance) {
    const double first = formula_(x + side * distance);
    Bounds seen{first, first};
    for (const double times : {1.7, 3.1, 5.9, 10.0}) {
      const double y = formula_(x + side * distance * times);
      seen = hull(seen, {y, y});
    }
    return seen.high - seen.low;
  };
  const double close = spread(near_);
  return close < endless && close <= spread(1000 * near_) / 5 + 1e-9 * std::abs(formula_(x + side * near_));
}

bool Curve::is_least(Interval piece) const {
  return length(piece) <= std::max(near_ * 1e-9, std::abs(piece.low) * 1e-15);
}

/// Looks for a stretch that is undefined, however short, wherever the bounds allow one.
void Curve::find_gaps() const {
  std::deque<Interval> pieces{range_};
  for (int effort = 0; !pieces.empty() && effort < most_effort / 5; ++effort, pieces.pop_front()) {
    const Interval piece = pieces.front();
    if (over(piece).risk == Bounds::Risk::none || is_least(piece)) continue;
    refuse_gap_at(middle(piece));
    pieces.insert(pieces.end(), {{piece.low, middle(piece)}, {middle(piece), piece.high}});
  }
}

void Curve::hold(double y, double x) {
  if (std::abs(y) > tallest) refuse_at(x, too_tall);
  if (y > heights_.high) heights_.high = rounded_up(y);
  if (y < heights_.low) heights_.low = 0 - rounded_up(-y);
}

/// The box grows to hold each point that is seen, and the piece whose bounds reach furthest is halved until they are
/// inside it. If effort runs out first, the box grows to hold those bounds instead.
void Curve::fit_box(bool is_top) {
  // Pieces that reach as far go by their place, so every host takes them in one order.
  std::priority_queue<std::array<double, 3>> pieces;
  const auto add = [&](Interval piece) {
    const Bounds bounds = over(piece);
    pieces.push({!bounds.is_finite() ? endless : is_top ? bounds.high : -bounds.low, piece.low, piece.high});
  };
  add(range_);
  for (int effort = 0;; ++effort) {
    const double reach = pieces.top()[0];
    const Interval piece{pieces.top()[1], pieces.top()[2]};
    if (reach <= (is_top ? heights_.high : -heights_.low) + 1e-6 * length(heights_)) return;
    if (is_least(piece) || effort > (reach < endless ? most_effort / 5 : 2 * most_effort))
      return hold(is_top ? reach : -reach, middle(piece));
    hold((*this)(middle(piece)), middle(piece));
    pieces.pop();
    add({piece.low, middle(piece)});
    add({middle(piece), piece.high});
  }
}

}  // namespace monty::area
