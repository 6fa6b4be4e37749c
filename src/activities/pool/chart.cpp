#include "activities/pool/chart.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/messages.h"
#include "core/numbers.h"
#include "draw/widgets.h"
#include "experiment/report.h"
#include "stage/readout.h"

namespace monty {
namespace {

/// From 0 to `top`, across a row.
struct RateScale {
  double top = 1;

  Point at(Rect row, double rate, double down = 0.5) const { return row.at(std::min(rate / top, 1.0), down); }
  Rect span(Rect row, Interval interval, double height) const {
    const double left = at(row, interval.low).x;
    return Rect{left, row.y, at(row, interval.high).x - left, row.height}.limited(row.width, height);
  }
};

/// Rare events get half the scale, and so twice the room.
RateScale scale_for(const ClassChart& chart) {
  double highest = chart.marks_evens ? 1 : 0;
  for (const ClassChart::Lane& lane : chart.lanes) highest = std::max(highest, lane.exact.value_or(0).value());
  for (const ClassRow& group : chart.groups) {
    for (const Tally tally : group.tallies) highest = std::max(highest, tally.rate().value_or(0));
  }
  return {highest <= 0.3 ? 0.5 : 1};
}

/// A disc for the first lane and a square for the second, so that colour is not all that tells them apart.
void draw_mark(Canvas& canvas, Point place, double radius, int lane, Colour colour) {
  const double size = radius * (lane == 0 ? 2 : 1.76);
  canvas.fill(Rect::around(place, size, size), colour, lane == 0 ? radius : radius / 6);
}

void draw_scale(Canvas& canvas, Rect plot, Rect head, Rect ticks, const ClassChart& chart, RateScale scale) {
  const Theme& theme = canvas.theme();
  const int steps = scale.top < 1 ? 5 : 4;
  for (int step = 0; step <= steps; ++step) {
    const double share = 1.0 * step / steps;
    const bool is_evens = chart.marks_evens && 2 * step == steps;
    canvas.line(plot.at(share, 0), plot.at(share, 1), is_evens ? 2.4 : 1, is_evens ? theme.ink : theme.faint);
    label(canvas, percent(share * scale.top, 0), Rect::around(ticks.at(share, 0.5), 40, ticks.height),
          {13.5, theme.muted, Weight::regular, Align::centre});
  }
  if (chart.marks_evens) tag(canvas, "50:50", head.limited(plot.width * 0.22, head.height), theme.ink);
  std::vector<const ClassChart::Lane*> known;
  std::vector<double> anchors;
  for (const ClassChart::Lane& lane : chart.lanes) {
    if (!lane.exact) continue;
    known.push_back(&lane);
    anchors.push_back(scale.at(plot, lane.exact->value()).x);
  }
  if (known.empty()) return;
  const auto places = beneath(anchors, chart.marks_evens ? plot.width * 0.11 : 80, head.inset(-18, 0));
  for (std::size_t i = 0; i < known.size(); ++i) {
    canvas.dashed_line({anchors[i], plot.y}, {anchors[i], plot.bottom()}, 1.6, known[i]->colour);
    label(canvas, chance_text(known[i]->exact.value_or(0)), places[i],
          {16, known[i]->colour, Weight::bold, Align::centre});
  }
}

Tooltip tell_group(const Canvas& canvas, const ClassChart& chart, const ClassRow& group, const std::string& name) {
  std::vector<Note> notes{{name, canvas.theme().ink}};
  for (std::size_t lane = 0; lane < chart.lanes.size(); ++lane) {
    const Tally tally = group.tallies[lane];
    if (tally.games == 0) continue;
    const Interval interval = wilson_interval(tally);
    notes.push_back({fmt::format("{}: {} ({})", chart.lanes[lane].name, wins_text(tally),
                                 range_text(percent(interval.low, 0), percent(interval.high, 0))),
                     chart.lanes[lane].colour});
  }
  return {*canvas.surface().pointer, notes};
}

/// Each column has its own part of the row, so that their spreads never lie on each other.
void draw_group(Canvas& canvas, Rect row, const ClassChart& chart, const ClassRow& group, RateScale scale) {
  const int count = static_cast<int>(chart.lanes.size());
  const Rect lanes = row.limited(row.width, std::min(row.height * 0.8, count == 1 ? 18.0 : 24.0));
  for (int lane = 0; lane < count; ++lane) {
    const auto& [name, colour, exact] = chart.lanes[lane];
    const std::uint64_t games = group.tallies[lane].games;
    // Luck spreads about the exact chance once that is known, and about the class's own rate until then.
    const double centre = exact ? exact->value() : chart.total.tallies[lane].rate().value_or(0.5);
    if (games > 0) {
      canvas.fill(scale.span(lanes.row(lane, count), spread_of_luck(games, centre), lanes.height / count),
                  faded(colour, 0.17), 2);
    }
  }
  for (int lane = 0; lane < count; ++lane) {
    if (const auto rate = group.tallies[lane].rate()) {
      draw_mark(canvas, scale.at(lanes.row(lane, count), *rate), std::clamp(row.height * 0.3, 1.5, 7.5), lane,
                chart.lanes[lane].colour);
    }
  }
}

}  // namespace

void draw_class_chart(Canvas& canvas, Rect area, const ClassChart& chart) {
  const Theme& theme = canvas.theme();
  const RateScale scale = scale_for(chart);
  const Rect names = area.cut_left(std::clamp(area.width * 0.15, 72.0, 120.0), 10);
  area.cut_right(18);
  const Rect head = area.cut_top(is_low(canvas) ? 19 : 22);
  const Rect ticks = area.cut_bottom(17, 1);
  draw_scale(canvas, area, head, ticks, chart, scale);
  const Rect last = area.cut_bottom(std::clamp(area.height * 0.14, 20.0, 36.0), 2);
  const auto name_row = [&](Rect row, const ClassRow& group, const std::string& name, const TextStyle& style) {
    if (row.height >= 12.2) label(canvas, name, {names.x, row.y, names.width, row.height}, style);
    if (canvas.is_hovered({names.x, row.y, row.right() - names.x, row.height}))
      canvas.tooltip = tell_group(canvas, chart, group, name);
  };

  const int count = static_cast<int>(chart.groups.size());
  for (int index = 0; index < count; ++index) {
    const Rect row = area.row(index, std::max(count, 4));
    const ClassRow& group = chart.groups[index];
    name_row(row, group, shown_name(group.name), {15, theme.ink, Weight::regular, Align::right});
    draw_group(canvas, row, chart, group, scale);
  }

  canvas.line(last.at(0, 0), last.at(1, 0), 1, theme.line);
  name_row(last, chart.total, tr("Whole class"), {16, theme.ink, Weight::bold, Align::right});
  for (int lane = 0; lane < std::ssize(chart.lanes); ++lane) {
    const Tally tally = chart.total.tallies[lane];
    const auto rate = tally.rate();
    if (!rate) continue;
    canvas.fill(scale.span(last, wilson_interval(tally), 6), chart.lanes[lane].colour, 3);
    draw_mark(canvas, scale.at(last, *rate), std::min(10.0, last.height * 0.4), lane, chart.lanes[lane].colour);
  }
}

void draw_instructions(Canvas& canvas, Rect area, const std::vector<Instruction>& steps) {
  const Theme& theme = canvas.theme();
  const int count = static_cast<int>(steps.size());
  const int columns = area.width < 1.5 * area.height || count % 2 == 1 ? 1 : 2;
  const Grid grid{area.limited(460.0 * (columns + 1) / 1.5, columns == 1 ? 130.0 * count : 400), columns,
                  count / columns};
  for (int step = 0; step < count; ++step) {
    Rect place = grid.cell(step).inset(is_compact(canvas) ? 2 : 6);
    card(canvas, place, theme.line);
    place = place.inset(is_compact(canvas) ? 6 : 12, 4);
    const double size = is_compact(canvas) ? 14 : 19;
    tag(canvas, std::to_string(step + 1), place.cut_left(size * 1.7, 4).limited(size * 1.7, size * 1.7), theme.accent);
    canvas.fit(Sprite::built_in(steps[step].picture),
               place.cut_left(std::min(place.width * 0.25, place.height * 1.6), size * 0.6));
    paragraph(canvas, translated(steps[step].words), place, {size, theme.ink});
  }
}

}  // namespace monty
