#include "activities/simulate/histogram.h"

#include <fmt/core.h>

#include <algorithm>

#include "activities/staged/subject.h"
#include "core/numbers.h"
#include "core/text.h"
#include "draw/charts/axis.h"
#include "draw/widgets.h"
#include "stage/readout.h"

namespace monty::own {
namespace {

using python::Datum;
using Bar = Histogram::Bar;

constexpr double text_size = 13.5;
constexpr double text_height = 17;

/// Whole numbers that lie close together get their gaps filled, and so make a line.
std::optional<Interval> fill_gaps(std::map<Datum, std::uint64_t>& counts) {
  const auto is_whole = [](const auto& entry) {
    const Datum& value = entry.first;
    return value.is_number() && value.real == std::floor(value.real) && std::abs(value.real) < 1e15;
  };
  const auto is_truth = [](const auto& entry) { return entry.first.type == Datum::Type::boolean; };
  if (counts.empty() || !std::ranges::all_of(counts, is_whole)) return {};
  if (std::ranges::all_of(counts, is_truth)) {
    counts.insert({{Datum::of_bool(false), 0}, {Datum::of_bool(true), 0}});
    return {};
  }
  const double low = counts.begin()->first.real;
  const double high = counts.rbegin()->first.real;
  if (high - low >= 2 * Digest::widest_row) return {};
  for (auto number = std::llround(low); number <= std::llround(high); ++number)
    counts.emplace(Datum::of_whole(number), 0);
  return Interval{low - 0.5, high + 0.5};
}

void add_bins(Histogram& histogram, const Digest& digest, const python::Solution* solution) {
  histogram.ends = {digest.bins.front().from, digest.bins.back().to};
  histogram.bin_width = digest.bins.front().to - digest.bins.front().from;
  for (const auto& [from, to, count] : digest.bins) {
    Bar& bar = histogram.bars.emplace_back(Bar{fmt::format("{:.10g} to below {:.10g}", from, to), {}, count});
    if (solution == nullptr) continue;
    const auto& all = solution->outcomes;
    double chance = 0;
    for (auto each = std::ranges::lower_bound(all, Datum::of_real(from), {}, &python::Solution::Outcome::value);
         each != all.end() && each->value.is_number() && each->value.real < to; ++each) {
      chance += each->chance.value();
    }
    bar.chance = chance;
  }
}

void add_listed(Histogram& histogram, const Digest& digest, const python::Solution* solution) {
  constexpr double likely = 2e-4;
  std::map<Datum, std::uint64_t> counts = digest.listed;
  if (solution != nullptr && solution->outcomes.size() <= 1000 && digest.others() == 0) {
    for (const auto& [outcome, chance] : solution->outcomes) {
      const bool is_wanted = solution->outcomes.size() <= 24 || chance.value() > likely;
      if (is_wanted && counts.size() < Digest::most_listed) counts.emplace(outcome, 0);
    }
  }
  if (digest.others() == 0) histogram.ends = fill_gaps(counts);
  std::vector<Datum> outcomes;
  outcomes.reserve(counts.size());
  for (const auto& [outcome, count] : counts) outcomes.push_back(outcome);
  const std::vector<std::string> labels = outcome_labels(outcomes);
  double rest = 1;
  for (const auto& [outcome, count] : counts) {
    Bar& bar = histogram.bars.emplace_back(Bar{labels[histogram.bars.size()], outcome, count});
    if (solution == nullptr) continue;
    const auto found = std::ranges::lower_bound(solution->outcomes, outcome, {}, &python::Solution::Outcome::value);
    const Fraction chance = found != solution->outcomes.end() && found->value == outcome ? found->chance : 0;
    bar.chance = chance.value();
    bar.fraction = chance_text(chance);
    rest -= chance.value();
  }
  if (digest.others() > 0) {
    histogram.rest = {"the rest", {}, digest.others()};
    if (solution != nullptr) histogram.rest->chance = std::max(rest, 0.0);
  }
}

double share_of(const Bar& bar, const Histogram& histogram) {
  return Tally{bar.count, histogram.counted}.rate().value_or(0);
}

Axis share_axis(const Histogram& histogram) {
  double tallest = 0;
  for (const Bar& bar : histogram.bars) tallest = std::max({tallest, share_of(bar, histogram), bar.chance.value_or(0)});
  // It moves in steps, so that the grid stands still while the bars settle.
  constexpr double step = 1.25;
  const double top = tallest > 0 ? std::pow(step, std::ceil(std::log(tallest) / std::log(step))) : 1;
  return {0, std::min(top, 1.0), Axis::Scale::linear, Axis::Unit::percent};
}

void draw_grid(Canvas& canvas, Rect plot, Rect ticks, const Axis& shares) {
  const Theme& theme = canvas.theme();
  const double hairline = std::max(canvas.pixel(), 0.8);
  for (const double share : shares.ticks(static_cast<int>(std::min(plot.height / 30, 6.0)))) {
    const double y = plot.at(0, 1 - shares.share(share)).y;
    canvas.fill(canvas.snapped({plot.x, y - hairline / 2, plot.width, hairline}),
                share == 0 ? theme.line : theme.faint);
    label(canvas, shares.tick_text(share), {ticks.x, y - text_height / 2, ticks.width, text_height},
          {text_size, theme.muted, Weight::regular, Align::right});
  }
}

bool all_fit(const Canvas& canvas, const Histogram& histogram, std::string Bar::*text, double width, double size) {
  return std::ranges::all_of(histogram.bars, [&](const Bar& bar) {
    return canvas.measure(bar.*text, {size, {}, Weight::bold}) + 3 <= width;
  });
}

/// Each bar is named if there is room, and else some are, or round numbers are marked along the line.
void draw_labels(Canvas& canvas, Rect row, const Histogram& histogram) {
  const int count = static_cast<int>(histogram.bars.size());
  const double slot = row.width / count;
  const TextStyle style{count <= 6 ? 18 : text_size + 1, canvas.theme().ink, Weight::bold, Align::centre};
  // Without a gap between them, 10, 11 and 12 read as one number.
  const auto fit = [&](double width) { return all_fit(canvas, histogram, &Bar::label, width - 4, 11.5); };
  if (const auto ends = histogram.ends; ends && !(histogram.bars.front().outcome && fit(slot))) {
    const double span = ends->high - ends->low;
    if (!(span < 1e300) || std::max(-ends->low, ends->high) > span * 1e7) {
      label(canvas, fmt::format("{:.15g} to {:.15g}", ends->low, ends->high), row, style);
      return;
    }
    const Axis line{ends->low, ends->high};
    const double width =
        std::max(44.0, canvas.measure(fmt::format("{:.0f}", std::max(-ends->low, ends->high)), style) + 20);
    for (const double tick : line.ticks(static_cast<int>(
             std::min(row.width / (width + 14), span < 1 || !histogram.bars.front().outcome ? 9 : span)))) {
      const double x = row.at(line.share(tick), 0).x;
      canvas.line({x, row.y - 3}, {x, row.y}, 1, canvas.theme().muted);
      label(canvas, std::abs(tick) < 1e6 ? fmt::format("{:.8g}", tick) : line.tick_text(tick),
            Rect::around({std::min(x, row.right() + 8 - width / 2), row.centre().y}, width, row.height), style);
    }
    return;
  }
  int stride = 1;
  while (stride < count && !fit(slot * stride * (stride > 1 ? 0.8 : 1))) ++stride;
  for (int at = stride / 2; at + (stride - 1) / 2 < count; at += stride)
    label(canvas, histogram.bars[at].label, Rect::around(row.column(at, count).centre(), slot * stride - 6, row.height),
          style);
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
    canvas.tooltip = {middle, {{"The mean, and the spread to either side", colour}}};
}

std::string bins_note(double width, const std::string& outcomes_name) {
  return width > 1 && !outcomes_name.empty() ? fmt::format("Each bar gathers {:.0f} {}", width, outcomes_name)
                                             : fmt::format("Each bar gathers a range {:.4g} wide", width);
}

void tell_bar(Canvas& canvas, const Bar& bar, const Histogram& histogram, Colour colour) {
  const Theme& theme = canvas.theme();
  const Tally tally{bar.count, histogram.counted};
  canvas.tooltip = {*canvas.surface().pointer,
                    {{bar.label, theme.ink}, {fmt::format("{}: {}", wins_text(tally), percent(tally, 2)), colour}}};
  if (bar.chance)
    canvas.tooltip->lines.push_back(
        {"exact: " + (bar.fraction.empty() ? precise_percent(*bar.chance) : bar.fraction), theme.ink});
}

}  // namespace

Histogram histogram_of(const Digest& digest, const python::Solution* solution) {
  Histogram histogram{.counted = digest.counted, .mean = digest.mean, .sd = digest.sd};
  digest.bins.empty() ? add_listed(histogram, digest, solution) : add_bins(histogram, digest, solution);
  return histogram;
}

Table histogram_data(Histogram histogram) {
  Table table{{"outcome", "count", "estimate", "low", "high", "exact"}};
  if (histogram.rest) histogram.bars.push_back(*histogram.rest);
  for (const Histogram::Bar& bar : histogram.bars) {
    if (bar.count == 0) continue;
    const Tally tally{bar.count, histogram.counted};
    const Interval interval = wilson_interval(tally);
    const std::string name = bar.outcome ? bar.outcome->text() : bar.label;
    table.push_back({bar.outcome && bar.outcome->is_number() ? name : text_cell(name), std::to_string(bar.count),
                     cell(tally.rate()), cell(interval.low), cell(interval.high), cell(bar.chance)});
  }
  return table;
}

void draw_histogram(Canvas& canvas, Rect area, const Histogram& histogram) {
  const Theme& theme = canvas.theme();
  const int count = static_cast<int>(histogram.bars.size());
  const bool has_chances = count > 0 && histogram.bars.front().chance;
  const Rect ticks = area.cut_left(42, 6);
  area.cut_right(8);
  if (histogram.bin_width) {
    label(canvas, bins_note(*histogram.bin_width, histogram.outcomes_name), area.cut_bottom(text_height),
          {text_size + 1, theme.muted, Weight::regular, Align::centre});
  }
  const double slot = area.width / std::max(count, 1);
  const bool has_spread = histogram.ends && histogram.mean;
  const Rect spread = area.cut_top(has_spread ? 14 : 0);
  const bool is_roomy = count > 0 && slot >= 74;
  const bool has_fractions =
      has_chances && all_fit(canvas, histogram, &Bar::fraction, slot, 11.5) && !histogram.bars.front().fraction.empty();
  if (histogram.rest) {
    label(canvas,
          fmt::format("Other outcomes, not shown: {}", percent(Tally{histogram.rest->count, histogram.counted}, 1)),
          area.cut_top(text_height), {text_size, theme.muted, Weight::regular, Align::right});
  }
  area.cut_top(is_roomy || has_fractions ? 22 : 8);
  const Rect labels = area.cut_bottom(count <= 6 ? 22 : text_height + 1, 3);
  const Axis shares = share_axis(histogram);
  draw_grid(canvas, area, ticks, shares);
  if (count == 0) {
    if (!histogram.rest)
      plate(canvas, "Each outcome will grow a bar", area.limited(area.width, std::min(area.height, 28.0)));
    return;
  }
  draw_labels(canvas, labels, histogram);
  if (has_spread) draw_spread(canvas, spread, area, histogram);

  const auto level = [&](double share) { return area.at(0, 1 - std::min(shares.share(share), 1.0)).y; };
  std::vector<Point> outline;
  for (int at = 0; at < count; ++at) {
    const Bar& bar = histogram.bars[at];
    const Rect column = area.column(at, count);
    Rect shape = column.inset(slot < 5 ? 0 : std::max({0.5, slot * (histogram.ends ? 0.06 : 0.14), slot / 2 - 70}), 0);
    shape.cut_top(level(share_of(bar, histogram)) - shape.y);
    const Colour colour = bar.outcome ? colour_of(*bar.outcome, theme) : theme.accent;
    const bool is_hovered = canvas.is_hovered(column);
    if (bar.count > 0)
      canvas.fill(shape,
                  mixed(colour, theme.ground,
                        is_hovered    ? 0
                        : has_chances ? 0.3
                                      : 0.1),
                  slot < 14 ? 0 : std::min(3.0, shape.height / 2));
    if (is_hovered) tell_bar(canvas, bar, histogram, colour);

    double top = shape.y;
    if (bar.chance) {
      const double y = level(*bar.chance);
      top = std::min(top, y);
      if (histogram.ends && slot < 14) {
        outline.insert(outline.end(), {{column.x, y}, {column.right(), y}});
      } else if (*bar.chance > 0) {
        canvas.line({shape.x - slot * 0.03, y}, {shape.right() + slot * 0.03, y}, slot < 14 ? 1.8 : 3, theme.ink);
      }
    }
    const Rect over{column.x, top - 22, column.width, 19};
    if (has_fractions && bar.chance > 0.0) {
      label(canvas, slot > 120 ? "exact " + bar.fraction : bar.fraction, over.inset(1, 0),
            {is_roomy ? 17.0 : 14.0, theme.ink, Weight::bold, Align::centre});
    } else if (is_roomy && histogram.counted > 0) {
      label(canvas, share_text({bar.count, histogram.counted}), over, {17, colour, Weight::bold, Align::centre});
    }
  }
  if (!outline.empty()) canvas.path(outline, 1.8, theme.ink);
}

}  // namespace monty::own
