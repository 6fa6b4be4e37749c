// Adaptive Gauss–Lobatto quadrature. Boost's rules all leave out the ends of a piece, and so can miss the foot of a
// spike, or a step, that lies just inside one.
#include "topics/area/model/quadrature.h"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

namespace monty::area {
namespace {

constexpr std::size_t most_strips = 12'000;

struct Strip {
  Interval piece;
  double area = 0;
  double error = 0;
};

/// By the seven-point Kronrod rule. Its distance from the four-point Lobatto rule is taken as the error.
Strip strip_of(const Curve& curve, Interval piece) {
  const auto pair = [&](double offset) {
    return curve(along(piece, (1 - offset) / 2)) + curve(along(piece, (1 + offset) / 2));
  };
  const double ends = curve(piece.low) + curve(piece.high);
  const double inner = pair(std::sqrt(1.0 / 5));
  const double fine = (77 * ends + 432 * pair(std::sqrt(2.0 / 3)) + 625 * inner + 672 * curve(middle(piece))) / 2940;
  const double area = fine * length(piece);
  if (std::isnan(area)) return {piece, 0, length(piece) * length(curve.heights())};
  return {piece, area, std::abs(fine - (ends + 5 * inner) / 12) * length(piece)};
}

/// Pieces over which the curve's bounds span little of the box, so that no spike stands unseen between the nodes.
std::vector<Interval> gentle_pieces(const Curve& curve) {
  std::vector<Interval> gentle;
  std::vector<Interval> steep{curve.range()};
  for (int halvings = 0; !steep.empty(); ++halvings) {
    const bool is_spent = halvings == 50 || gentle.size() + steep.size() > most_strips / 6;
    for (const Interval piece : std::exchange(steep, {})) {
      const Bounds bounds = curve.over(piece);
      if (is_spent || bounds.high - bounds.low <= length(curve.heights()) / 128) {
        gentle.push_back(piece);
      } else {
        steep.insert(steep.end(), {{piece.low, middle(piece)}, {middle(piece), piece.high}});
      }
    }
  }
  return gentle;
}

}  // namespace

std::optional<double> integral(const Curve& curve) {
  std::vector<Strip> strips;
  for (const Interval piece : gentle_pieces(curve)) strips.push_back(strip_of(curve, piece));
  while (true) {
    double area = 0, size = 0, error = 0;
    for (const Strip& strip : strips) {
      area += strip.area;
      size += std::abs(strip.area);
      error += strip.error;
    }
    const std::size_t count = strips.size();
    const double fair_share = 1e-12 * size / static_cast<double>(count);
    for (std::size_t at = 0; at < count && count < most_strips; ++at) {
      const Interval piece = strips[at].piece;
      const bool is_among_worst = strips[at].error > std::max(fair_share, error / static_cast<double>(count) / 2);
      if (!is_among_worst || middle(piece) == piece.low || middle(piece) == piece.high) continue;
      strips[at] = strip_of(curve, {piece.low, middle(piece)});
      strips.push_back(strip_of(curve, {middle(piece), piece.high}));
    }
    if (strips.size() > count) continue;
    if (error > 1e-7 * size) return {};
    return std::abs(area) < 1e-13 * size ? 0 : area;
  }
}

}  // namespace monty::area
