#include "draw/charts/histogram.h"

#include <algorithm>
#include <cmath>

#include "core/messages.h"
#include "core/numbers.h"
#include "core/text.h"
#include "draw/widgets.h"

namespace monty {
namespace {

double x_of_value(const Histogram& histogram, const ColumnScale& scale, double value) {
  const auto [low, high] = *histogram.ends;
  return scale.x_of((value - low) / (high - low) * histogram.size());
}

void draw_curve(Canvas& canvas, const std::vector<Point>& points, Colour ink) {
  if (points.size() < 2) return;
  // In grey, the line would be lost where it crosses the columns.
  if (canvas.theme().scenery == nullptr) canvas.path(points, 5, canvas.theme().ground);
  canvas.path(points, 2.2, ink);
}

void draw_chances(Canvas& canvas, const Histogram& histogram, const ColumnScale& scale, const OverlayLook& look) {
  std::vector<Point> tops;
  for (int at = 0; at < histogram.size(); ++at) {
    const std::optional<double> chance = histogram.columns[at].chance;
    if (chance && (look.is_joined || *chance > 0)) tops.push_back({scale.x_of(at + 0.5), scale.y_of(*chance)});
  }
  if (look.is_joined) draw_curve(canvas, tops, look.ink);
  const Point half{scale.width / 2, 0};
  for (const Point top : tops) {
    if (!look.is_joined) {
      canvas.line(top - half, top + half, scale.pitch < 14 ? 1.8 : 3, look.ink);
    } else if (scale.width >= 20) {
      canvas.disc(top, 3.4, look.ink);
    }
  }
}

/// A wash over the tail, and where it starts a pole with a flag.
void draw_tail(Canvas& canvas, const Histogram::Tail& tail, Rect area, double x) {
  const Theme& theme = canvas.theme();
  const Colour colour = theme.*tail.colour;
  const double left = tail.is_lower ? area.x : x;
  canvas.fill({left, area.y, (tail.is_lower ? x : area.right()) - left, area.height}, faded(colour, 0.09));
  if (tail.detail.empty()) {
    const Rect flag = beneath({x}, 48, Rect(area).cut_top(std::min(20.0, area.height / 2))).front();
    canvas.line({x, flag.centre().y}, {x, area.bottom()}, 2, theme.ink);
    if (flag.height >= 16) tag(canvas, tail.name, flag, theme.ink);
    return;
  }
  const double size = is_compact(canvas) ? 14 : 20;
  const TextStyle style{size, theme.on_accent, Weight::bold, Align::centre};
  const double width = std::max(canvas.measure(tail.detail, style), size * 5.4) + size;
  const Rect flag{x + width < area.right() - 4 ? x : x - width, area.y + area.height * 0.12, width, size * 2.9};
  canvas.line({x, flag.y + 1.5}, {x, area.bottom()}, 3, colour);
  canvas.fill(flag, colour, 4);
  label(canvas, tail.name, flag.inset(3).row(0, 2), {size * 0.85, style.colour, Weight::regular, style.align});
  label(canvas, tail.detail, flag.inset(3).row(1, 2), style);
}

void tell_column(Canvas& canvas, const Histogram& histogram, const ColumnScale& scale) {
  const Theme& theme = canvas.theme();
  const Point pointer = *canvas.surface().pointer;
  const double at = std::floor((pointer.x - scale.left) / scale.pitch);
  const bool is_on_a_column = at >= 0 && at < histogram.size();
  if (!is_on_a_column) return;
  const Histogram::Column& column = histogram.columns[static_cast<std::size_t>(at)];
  std::vector<Note> notes{{column.label, theme.ink}};
  if (const Tally tally = histogram.tally(column); tally.games > 0) {
    notes.push_back(
        {tr("{part} of {whole}: {share}", with_separators(tally.wins), with_separators(tally.games), percent(tally, 2)),
         theme.*column.colour});
  }
  if (column.chance) {
    notes.push_back(
        {tr("exact: {chance}", column.fraction ? chance_text(*column.fraction) : precise_percent(*column.chance)),
         theme.ink});
  }
  if (!column.label.empty() && notes.size() > 1) canvas.tooltip = Tooltip{pointer, notes};
}

}  // namespace

double Histogram::tallest() const {
  double most = 0;
  for (const Column& column : columns) most = std::max({most, share(column), column.chance.value_or(0)});
  return most;
}

Histogram whole_numbers(int low, int high) {
  Histogram histogram{.ends = Interval{low - 0.5, high + 0.5}};
  for (int number = low; number <= high; ++number)
    histogram.columns.push_back({std::to_string(number), std::to_string(number)});
  return histogram;
}

double ColumnScale::x_of(double columns) const {
  return std::max(std::min(left + columns * pitch, area.right()), area.x);
}

double ColumnScale::y_of(double share) const { return std::max(area.bottom() - share * rise, area.y); }

std::vector<Tick> x_ticks(const Canvas& canvas, Rect row, const Axis& axis, const TextStyle& style, int most,
                          double overhang) {
  // Without a gap between them, 10, 11 and 12 read as one number.
  const auto are_too_close = [&](const Tick& left, const Tick& right) {
    return right.place.x - left.place.right() < style.size * (right.text.size() > 1 ? 0.5 : 0.2);
  };
  for (most = std::min(most, static_cast<int>(row.width / (style.size * 0.8)));; most = most * 3 / 4) {
    std::vector<Tick> ticks;
    for (const double value : axis.ticks(most)) {
      std::string text = axis.unit == Axis::Unit::percent ? axis.tick_text(value) : number_text(value, 8);
      const double width = canvas.measure(text, style) + 1;
      const double x = row.at(axis.share(value), 0).x;
      const double left = std::max(std::min(x - width / 2, row.right() + overhang - width), row.x - overhang);
      ticks.push_back({value, x, std::move(text), {left, row.y, width, row.height}});
    }
    const auto crowded = std::ranges::adjacent_find(ticks, are_too_close);
    if (crowded == ticks.end()) return ticks;
    if (most <= 2) return {*crowded};
  }
}

void draw_overlays(Canvas& canvas, const Histogram& histogram, const ColumnScale& scale, const OverlayLook& look) {
  draw_chances(canvas, histogram, scale, look);
  std::vector<Point> curve = histogram.curve;
  for (Point& point : curve) point = {x_of_value(histogram, scale, point.x), scale.y_of(point.y)};
  draw_curve(canvas, curve, look.ink);
  if (const auto& tail = histogram.tail) draw_tail(canvas, *tail, scale.area, x_of_value(histogram, scale, tail->from));
  if (canvas.is_hovered(scale.area)) tell_column(canvas, histogram, scale);
}

}  // namespace monty
