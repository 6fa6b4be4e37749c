#include "draw/charts/bars.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "core/messages.h"
#include "core/numbers.h"
#include "draw/charts/chart.h"
#include "draw/widgets.h"

namespace monty {
namespace {

using Column = Histogram::Column;

constexpr double text_size = 13.5;
constexpr double text_height = 17;

Axis share_axis(const Histogram& histogram) {
  const double tallest = histogram.tallest();
  // It moves in steps, so that the grid stands still while the bars settle.
  constexpr double step = 1.25;
  const double top = tallest > 0 ? std::pow(step, std::ceil(std::log(tallest) / std::log(step))) : 1;
  return {0, std::min(top, 1.0), Axis::Scale::linear, Axis::Unit::percent};
}

std::string fraction_text(const Column& column) { return column.fraction ? chance_text(*column.fraction) : ""; }

template <typename Text>
bool all_fit(const Canvas& canvas, const Histogram& histogram, Text text, double width) {
  return std::ranges::all_of(histogram.columns, [&](const Column& column) {
    return canvas.measure(std::invoke(text, column), {11.5, {}, Weight::bold}) + 3 <= width;
  });
}

/// Each bar is named if there is room, and else some are, or round numbers are marked along the line.
void draw_labels(Canvas& canvas, Rect row, const Histogram& histogram) {
  const int count = histogram.size();
  const double slot = row.width / count;
  const TextStyle style{count <= 6 ? 18 : text_size + 1, canvas.theme().ink, Weight::bold, Align::centre};
  const auto fit = [&](double width) { return all_fit(canvas, histogram, &Column::label, width - 4); };
  if (const auto ends = histogram.ends; ends && (histogram.bin_width || !fit(slot))) {
    const double span = ends->high - ends->low;
    if (!(span < 1e300) || std::max(-ends->low, ends->high) > span * 1e7) {
      label(canvas, range_text(fmt::format("{:.15g}", ends->low), fmt::format("{:.15g}", ends->high)), row, style);
      return;
    }
    const Axis line{
        .low = ends->low, .high = ends->high, .unit = histogram.bin_width ? Axis::Unit::number : Axis::Unit::whole};
    const int most = static_cast<int>(row.width / 58);
    for (const Tick& tick : x_ticks(canvas, row, line, style, histogram.bin_width ? std::min(most, 9) : most)) {
      canvas.line({tick.x, row.y - 3}, {tick.x, row.y}, 1, canvas.theme().muted);
      label(canvas, tick.text, tick.place, style);
    }
    return;
  }
  int stride = 1;
  while (stride < count && !fit(slot * stride * (stride > 1 ? 0.8 : 1))) ++stride;
  for (int at = stride / 2; at + (stride - 1) / 2 < count; at += stride)
    label(canvas, histogram.columns[at].label,
          Rect::around(row.column(at, count).centre(), slot * stride - 6, row.height), style);
}

/// The mean, with one standard deviation to either side.
void draw_spread(Canvas& canvas, Rect row, Rect plot, const Histogram& histogram) {
  const Axis line{histogram.ends->low, histogram.ends->high};
  const auto at = [&](double value) { return row.at(std::clamp(line.share(value), 0.0, 1.0), 0.5); };
  if (!std::isfinite(line.high - line.low) || line.high <= line.low) return;
  const Colour colour = canvas.theme().third;
  const Point middle = at(*histogram.mean);
  const Point low = at(*histogram.mean - histogram.sd.value_or(0));
  const Point high = at(*histogram.mean + histogram.sd.value_or(0));
  canvas.line(low, high, 2.5, colour);
  for (const Point end : {low, high}) canvas.line(end - Point{0, 4}, end + Point{0, 4}, 2.5, colour);
  canvas.disc(middle, 5, colour);
  if (canvas.is_hovered({low.x, row.y, high.x - low.x, plot.y - row.y}))
    canvas.tooltip = {middle, {{tr("The mean, and the spread to either side"), colour}}};
}

std::string bins_note(double width, const std::optional<Plural>& note) {
  return width > 1 && note ? translated(*note, std::llround(width))
                           : tr("Each bar gathers a range {width:.4g} wide", width);
}

}  // namespace

void draw_bars(Canvas& canvas, Rect area, const Histogram& histogram) {
  const Theme& theme = canvas.theme();
  const int count = histogram.size();
  const bool has_chances = count > 0 && histogram.columns.front().chance;
  const Rect ticks = area.cut_left(42, 6);
  area.cut_right(8);
  if (histogram.bin_width) {
    label(canvas, bins_note(*histogram.bin_width, histogram.bin_note), area.cut_bottom(text_height),
          {text_size + 1, theme.muted, Weight::regular, Align::centre});
  }
  const double slot = area.width / std::max(count, 1);
  const bool has_spread = histogram.ends && histogram.mean;
  const Rect spread = area.cut_top(has_spread ? 14 : 0);
  const bool is_roomy = count > 0 && slot >= 74;
  const bool has_fractions =
      has_chances && histogram.columns.front().fraction && all_fit(canvas, histogram, fraction_text, slot);
  if (histogram.rest) {
    label(canvas, tr("Other outcomes, not shown: {share}", percent(histogram.tally(*histogram.rest), 1)),
          area.cut_top(text_height), {text_size, theme.muted, Weight::regular, Align::right});
  }
  area.cut_top(is_roomy || has_fractions ? 22 : 8);
  const Rect labels = area.cut_bottom(count <= 6 ? 22 : text_height + 1, 3);
  const Axis shares = share_axis(histogram);
  draw_grid(canvas, area, ticks, shares, std::min(area.height / 30, 6.0));
  if (count == 0) {
    if (!histogram.rest)
      plate(canvas, tr("Each outcome will grow a bar"), area.limited(area.width, std::min(area.height, 28.0)));
    return;
  }
  draw_labels(canvas, labels, histogram);
  if (has_spread) draw_spread(canvas, spread, area, histogram);

  const double gap = slot < 5 ? 0 : std::max({0.5, slot * (histogram.ends ? 0.06 : 0.14), slot / 2 - 70});
  // The level of an exact chance reaches a little past its bar.
  const ColumnScale scale{area, area.x, slot, slot * 1.06 - 2 * gap, area.height / shares.high};
  for (int at = 0; at < count; ++at) {
    const Column& column = histogram.columns[at];
    const Rect place = area.column(at, count);
    Rect shape = place.inset(gap, 0);
    shape.cut_top(scale.y_of(histogram.share(column)) - shape.y);
    const Colour colour = theme.*column.colour;
    const double paleness = canvas.is_hovered(place) ? 0 : has_chances ? 0.3 : 0.1;
    if (column.count > 0)
      canvas.fill(shape, mixed(colour, theme.ground, paleness), slot < 14 ? 0 : std::min(3.0, shape.height / 2));

    const Rect over{place.x, std::min(shape.y, scale.y_of(column.chance.value_or(0))) - 22, place.width, 19};
    if (has_fractions && column.chance > 0.0) {
      label(canvas, slot > 120 ? tr("exact {value}", fraction_text(column)) : fraction_text(column), over.inset(1, 0),
            {is_roomy ? 17.0 : 14.0, theme.ink, Weight::bold, Align::centre});
    } else if (is_roomy && histogram.total > 0) {
      label(canvas, share_text(histogram.tally(column)), over, {17, colour, Weight::bold, Align::centre});
    }
  }
  // The levels of narrow bars would run together.
  draw_overlays(canvas, histogram, scale, {theme.ink, histogram.ends && slot < 14});
}

}  // namespace monty
