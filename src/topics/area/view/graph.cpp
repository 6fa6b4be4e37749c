#include "topics/area/view/graph.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <span>

#include "activities/simulate/dot_field.h"
#include "core/messages.h"
#include "core/text.h"
#include "draw/widgets.h"
#include "experiment/program/digest.h"
#include "stage/slider.h"

namespace monty::area {
namespace {

constexpr int columns = 400;

/// Follows the curve's bounds down to the tip of whatever stands out furthest within the piece, upward or downward.
Point tip_in(const Curve& curve, Interval piece, bool is_upward) {
  for (int halving = 0; halving < 36; ++halving) {
    const Bounds left = curve.over({piece.low, middle(piece)});
    const Bounds right = curve.over({middle(piece), piece.high});
    ((is_upward ? left.high > right.high : left.low < right.low) ? piece.high : piece.low) = middle(piece);
  }
  return {piece.low, curve(piece.low)};
}

std::vector<Point> sampled(const std::function<double(double)>& height, Interval range) {
  std::vector<Point> points;
  for (int column = 0; column <= columns; ++column) {
    const double x = along(range, 1.0 * column / columns);
    points.push_back({x, height(x)});
  }
  return points;
}

/// With the tip of any spike that falls between two samples.
std::vector<Point> traced(const Curve& curve) {
  std::vector<Point> points = sampled(std::cref(curve), curve.range());
  const double unseen = length(curve.heights()) / 20;
  for (int column = 0; column < columns; ++column) {
    const Interval piece{points[column].x, points[column + 1].x};
    const double top = std::max(points[column].y, points[column + 1].y);
    const double bottom = std::min(points[column].y, points[column + 1].y);
    const Bounds bounds = curve.over(piece);
    if (bounds.high > top + unseen) points.push_back(tip_in(curve, piece, true));
    if (bounds.low < bottom - unseen) points.push_back(tip_in(curve, piece, false));
  }
  std::erase_if(points, [](Point point) { return !std::isfinite(point.y); });
  std::ranges::sort(points, {}, &Point::x);
  return points;
}

/// Those near a pole are left out.
Interval usual_heights(const std::vector<Point>& points) {
  std::vector<double> heights{0};
  for (const Point point : points) {
    if (std::abs(point.y) < tallest) heights.push_back(point.y);
  }
  std::ranges::sort(heights);
  const std::size_t few = heights.size() / 25;
  const Interval usual{std::min(heights[few], 0.0), std::max(heights[heights.size() - 1 - few], 0.0)};
  return length(usual) > 1e-200 ? usual : Interval{0, 1};
}

/// The line breaks where the curve is undefined or off the paper.
void draw_line(Canvas& canvas, const Plot& plot, std::span<const Point> points, double width, Colour colour) {
  const auto is_on_paper = [&](Point point) { return point.y >= plot.y.low && point.y <= plot.y.high; };
  std::vector<Point> stroke;
  for (std::size_t at = 1; at <= points.size(); ++at) {
    const bool is_drawn = at < points.size() && (is_on_paper(points[at - 1]) || is_on_paper(points[at])) &&
                          std::isfinite(points[at - 1].y + points[at].y);
    if (is_drawn) {
      if (stroke.empty()) stroke.push_back(plot.at(points[at - 1].x, points[at - 1].y));
      stroke.push_back(plot.at(points[at].x, points[at].y));
    } else if (!stroke.empty()) {
      canvas.path(stroke, width, colour);
      stroke.clear();
    }
  }
}

std::string end_text(const Settings& settings, const Setting& end) {
  std::string text = program::shortened(std::string(trim(settings.text(end))), 14);
  if (text.starts_with('-')) text.replace(0, 1, "−");
  return text;
}

}  // namespace

Interval window_for(Interval range) { return {along(range, -0.2), along(range, 1.2)}; }

Graph::Graph(const Settings& settings, const Curve* curve, Interval window)
    : question_(settings),
      from_text_(tr("from {start}", end_text(settings, setting::from))),
      to_text_(tr("to {end}", end_text(settings, setting::to))),
      window_(window),
      whole_(sampled(std::cref(question_.formula), window)),
      between_(curve != nullptr ? traced(*curve) : sampled(std::cref(question_.formula), question_.range())) {
  const Interval box = curve != nullptr ? curve->heights() : usual_heights(whole_);
  heights_ = {along(box, -0.08), along(box, 1.08)};
}

Plot Graph::draw_paper(Canvas& canvas, Rect area) const {
  // The names of the ends go where a taller chart has its title.
  if (area.height < 135) area = {area.x, area.y + 25, area.width, std::clamp(area.height - 25, 1.0, 109.0)};
  // There is no title under the axis to leave room for.
  if (area.height >= 190) area.height += 16;
  Plot plot = draw_axes(canvas, area, {window_.low, window_.high}, {heights_.low, heights_.high}, fingertip / 2);
  draw_line(canvas, plot, whole_, 1.8, mixed(canvas.theme().ground, canvas.theme().muted, 0.6));
  return plot;
}

void Graph::draw_regions(Canvas& canvas, const Plot& plot) const {
  const Theme& theme = canvas.theme();
  std::vector<Point> above, axis, below;
  for (const Point point : between_) {
    above.push_back(plot.at(point.x, std::max(point.y, 0.0)));
    axis.push_back(plot.at(point.x, 0));
    below.push_back(plot.at(point.x, std::min(point.y, 0.0)));
  }
  canvas.band(above, axis, faded(theme.*colour(true), 0.14));
  canvas.band(axis, below, faded(theme.*colour(false), 0.14));
}

void Graph::draw_curve(Canvas& canvas, const Plot& plot, double share) const {
  const Theme& theme = canvas.theme();
  canvas.line(plot.at(window_.low, 0), plot.at(window_.high, 0), 1.4, theme.muted);
  if (between_.size() < 2) return;
  const bool is_forward = question_.sign() > 0;
  const std::size_t count = 2 + static_cast<std::size_t>(share * static_cast<double>(between_.size() - 2));
  const auto drawn = is_forward ? std::span(between_).first(count) : std::span(between_).last(count);
  draw_line(canvas, plot, drawn, 2.6, theme.ink);
  if (share >= 1) return;
  const auto place = [&](std::size_t steps_back) {
    const Point point = drawn[is_forward ? count - 1 - steps_back : steps_back];
    return plot.at(point.x, point.y);
  };
  const Point stride = place(0) - place(std::min<std::size_t>(count - 1, 6));
  draw_turtle(canvas, place(0), std::atan2(stride.y, stride.x), std::min(plot.area.height * 0.24, 62.0), share);
}

void Graph::draw_ends(Canvas& canvas, const Plot& plot, bool has_handles) const {
  const Theme& theme = canvas.theme();
  const std::vector<double> across{plot.at(question_.from, 0).x, plot.at(question_.to, 0).x};
  const TextStyle style{14, {}, Weight::bold};
  const double width = std::max(canvas.measure(from_text_, style), canvas.measure(to_text_, style)) + 24;
  const auto names = beneath(across, width, {plot.area.x - 20, plot.area.y - 24, plot.area.width + 40, 22});
  for (const std::size_t end : {0U, 1U}) {
    const Point foot{across[end], plot.at(0, 0).y};
    const Rect strip{foot.x - fingertip / 2, names[end].y, fingertip, plot.area.bottom() - names[end].y};
    canvas.line({foot.x, names[end].bottom()}, {foot.x, plot.area.bottom()}, 1.6, theme.accent);
    tag(canvas, end == 0 ? from_text_ : to_text_, names[end], theme.accent);
    if (!has_handles) continue;
    const bool is_hovered =
        canvas.offer_drag(strip, plot.area, std::string((end == 0 ? setting::from : setting::to).name),
                          end == 0 ? tr("Where the area starts") : tr("Where the area ends"));
    draw_drag_handle(canvas, foot, {1, 0}, is_hovered);
  }
}

}  // namespace monty::area
