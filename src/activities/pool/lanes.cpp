#include "activities/pool/lanes.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <utility>

#include "core/numbers.h"
#include "core/text.h"
#include "core/unicode.h"
#include "draw/charts/histogram.h"
#include "draw/widgets.h"
#include "experiment/report.h"
#include "stage/props/furniture.h"
#include "stage/readout.h"

namespace monty {
namespace {

/// The parts of one lane.
struct LanePlaces {
  Rect title;
  Rect wall;
  Rect shelf;
  Rect room;  ///< For the dots. The axis spans it
};

/// Luck spreads about the exact chance once that is known, and about the class's own rate until then.
std::optional<Interval> luck_in(const ClassLane& lane, const std::optional<Fraction>& exact) {
  if (lane.usual_games == 0) return {};
  return spread_of_luck(lane.usual_games, exact ? exact->value() : lane.total.rate().value_or(0));
}

/// Rare events get a shorter scale, and so more room. So does all on a phone.
Axis shares_axis(const Canvas& canvas, const ClassChart& chart) {
  Interval held = chart.marks_evens ? Interval{0.5, 0.5} : Interval{1, 0};
  const auto hold = [&](double low, double high) { held = {std::min(held.low, low), std::max(held.high, high)}; };
  for (std::size_t at = 0; at < chart.lanes.size(); ++at) {
    const auto& items = chart.lanes[at].shares.items;
    if (!items.empty()) hold(items.front().value, items.back().value);
    if (const auto& exact = chart.exact[at]) hold(exact->value(), exact->value());
    if (const auto luck = luck_in(chart.lanes[at], chart.exact[at])) hold(luck->low, luck->high);
  }
  Axis axis{.unit = Axis::Unit::percent};
  if (is_narrow(canvas) && held.high - held.low > 0.25) {
    axis.low = std::floor(held.low * 20 + 1e-9) / 20;
    axis.high = std::ceil(held.high * 20 - 1e-9) / 20;
  } else if (!chart.marks_evens) {
    axis.high = held.high <= 0.2 ? 0.2 : held.high <= 0.4 ? 0.4 : held.high <= 0.6 ? 0.6 : 1;
  }
  return axis;
}

double lane_margin(const Canvas& canvas) { return is_narrow(canvas) ? 18 : 27; }

LanePlaces places_in(const Canvas& canvas, Rect area, bool has_guides) {
  LanePlaces places;
  places.title = is_narrow(canvas) ? area.cut_top(22, 1) : area.cut_left(std::min(area.width * 0.18, 170.0), 10);
  places.shelf = area.cut_bottom(is_compact(canvas) ? 9 : 12);
  places.wall = area.inset(5, 0);
  places.room = places.wall.inset(lane_margin(canvas), 0);
  // The guides' names hang from the rail, and no stack may reach them.
  places.room.cut_top(is_narrow(canvas) ? (has_guides ? 15 : 4) : 10);
  return places;
}

void draw_lane_title(Canvas& canvas, Rect area, const ClassLane& lane, const Noun& noun) {
  const Theme& theme = canvas.theme();
  const Colour colour = theme.*lane.colour;
  const std::string figure = lane.total.games > 0 ? percent(lane.total, 0) : "";
  const std::string detail = lane.total.games < 10'000'000 ? out_of(lane.total, noun) : wins_text(lane.total);
  if (is_narrow(canvas)) {
    area.cut_left(label(canvas, figure, area.column(0, 4), {20, colour, Weight::bold}), 6);
    area.cut_left(label(canvas, lane.name, Rect(area).cut_left(area.width * 0.48), {15, colour, Weight::bold}), 6);
    label(canvas, detail, area, {12.5, theme.muted, Weight::regular, Align::right});
    return;
  }
  area = area.limited(area.width, 132);
  const double height = area.height;
  paragraph(canvas, lane.name, area.cut_top(height * 0.34), {20, colour, Weight::bold, Align::centre});
  label(canvas, figure, area.cut_top(height * 0.36), {44, colour, Weight::bold, Align::centre});
  paragraph(canvas, detail, area, {15, theme.muted, Weight::regular, Align::centre});
}

/// The lines that the dots are judged against, each with its name on the lane's upper edge.
struct Guide {
  double x = 0;
  std::string name;
  Colour colour;
};

void name_guides(Canvas& canvas, Rect wall, const std::vector<Guide>& guides) {
  if (guides.empty()) return;
  const double height = is_compact(canvas) ? 17 : 21;
  std::vector<double> anchors(guides.size());
  std::ranges::transform(guides, anchors.begin(), &Guide::x);
  double width = 0;
  for (const Guide& guide : guides)
    width = std::max(width, canvas.measure(guide.name, {height * 0.66, {}, Weight::bold}) + height);
  // On a phone the lane's title is just above its edge.
  const auto places =
      beneath(anchors, width, {wall.x, wall.y - (is_narrow(canvas) ? 2 : height / 2), wall.width, height});
  for (std::size_t at = 0; at < guides.size(); ++at) tag(canvas, guides[at].name, places[at], guides[at].colour);
}

/// All that is behind and under a lane's dots.
void draw_lane_ground(Canvas& canvas, const LanePlaces& places, const Axis& axis, const std::vector<Tick>& ticks,
                      const ClassChart& chart, std::size_t at) {
  const Theme& theme = canvas.theme();
  const ClassLane& lane = chart.lanes[at];
  const Colour colour = theme.*lane.colour;
  const Rect wall = places.wall;
  const auto x_of = [&](double share) {
    return std::clamp(places.room.at(axis.share(share), 0).x, wall.x + 3, wall.right() - 3);
  };
  staged::draw_shelf(canvas, wall, places.shelf);
  if (const auto luck = luck_in(lane, chart.exact[at])) {
    // Half a step at each end takes in the whole of the dots that stand there.
    const double spare = std::min(lane.shares.step / 2, (axis.high - axis.low) / 30);
    const double left = x_of(luck->low - spare);
    canvas.fill({left, wall.y + 2.5, x_of(luck->high + spare) - left, wall.height - 2.5},
                mixed(theme.panel, colour, 0.24));
  }
  for (const Tick& tick : ticks) canvas.line({tick.x, wall.y + 3}, {tick.x, wall.bottom()}, 1, faded(theme.line, 0.4));
  std::vector<Guide> guides;
  if (chart.marks_evens) {
    canvas.line({x_of(0.5), wall.y + 2}, {x_of(0.5), wall.bottom()}, 2, theme.ink);
    if (at == 0) guides.push_back({x_of(0.5), "50:50", theme.ink});
  }
  if (const auto& exact = chart.exact[at]) {
    guides.push_back({x_of(exact->value()), chance_text(*exact), colour});
    canvas.dashed_line({guides.back().x, wall.y}, {guides.back().x, wall.bottom()}, 2, colour);
  }
  name_guides(canvas, wall, guides);

  const auto rate = lane.total.rate();
  if (!rate) return;
  const Interval interval = wilson_interval(lane.total);
  const double middle = places.shelf.centre().y;
  const double thickness = places.shelf.height * 0.42;
  for (const auto& [rim, paint] : {std::pair{1.5, theme.ground}, {0.0, colour}}) {
    canvas.line({x_of(interval.low), middle}, {x_of(interval.high), middle}, thickness + 2 * rim, paint);
    canvas.fill(Rect::around({x_of(*rate), middle}, 4, places.shelf.height).inset(-rim), paint, 2);
  }
}

/// It stands at the emptier end of a lane, where it hides the fewest dots.
Tooltip group_tooltip(const Canvas& canvas, const ClassChart& chart, std::size_t row, Rect wall, bool is_left) {
  const ClassRow& group = chart.groups[row];
  const Point anchor{is_left ? wall.x - 6 : wall.right() + 6, is_compact(canvas) ? wall.bottom() + 24 : wall.y - 4};
  Tooltip tooltip{anchor, {{shown_name(group.name), canvas.theme().ink}}};
  for (std::size_t at = 0; at < chart.lanes.size(); ++at) {
    const ClassLane& lane = chart.lanes[at];
    if (group.tallies[at].games == 0) continue;
    tooltip.lines.push_back(
        {tr("{tally} ({share})", tally_in_lane(lane, group.tallies[at]), percent(group.tallies[at], 0)),
         canvas.theme().*lane.colour});
  }
  return tooltip;
}

double widest_stack(const Canvas& canvas) { return 2 * lane_margin(canvas) - 6; }

/// Once its dots grow small, the lane with the taller stacks gets more of the height.
std::vector<LanePlaces> lay_lanes(const Canvas& canvas, Rect area, const Axis& axis, const ClassChart& chart) {
  const auto lane_in = [&](Rect place, std::size_t at) {
    return places_in(canvas, place, chart.exact[at] || (chart.marks_evens && at == 0));
  };
  if (chart.lanes.size() == 1) return {lane_in(area, 0)};
  const double gap = is_narrow(canvas) ? 2 : is_low(canvas) ? 9 : 12;
  std::array<double, 2> heights{};
  std::array<double, 2> needs{};
  for (const int at : {0, 1}) {
    constexpr double ample = 22;
    const Rect room = lane_in(area.row(at, 2, gap), at).room;
    const double diameter = DotPlot(chart.lanes[at].shares, axis, room, widest_stack(canvas), ample).diameter();
    heights[at] = room.height;
    needs[at] = room.height / (diameter > 0 ? diameter : ample);
  }
  const double share = std::clamp(needs[0] / std::max(needs[0] + needs[1], 1e-9), 0.38, 0.62);
  const Rect first = area.cut_top((area.height - gap) / 2 + share * (heights[0] + heights[1]) - heights[0], gap);
  return {lane_in(first, 0), lane_in(area, 1)};
}

/// A lane with one tall stack would otherwise have specks beside its neighbour's plates.
std::vector<DrawnLane> lay_dots(const Canvas& canvas, const std::vector<LanePlaces>& places, const Axis& axis,
                                const ClassChart& chart) {
  const double widest = widest_stack(canvas);
  double largest = std::min(widest, 46.0);
  const auto plot_of = [&](std::size_t at) {
    return DotPlot(chart.lanes[at].shares, axis, places[at].room, widest, largest);
  };
  for (std::size_t at = 0; at < places.size(); ++at) {
    if (const double diameter = plot_of(at).diameter(); diameter > 0) largest = std::min(largest, diameter * 1.4);
  }
  std::vector<DrawnLane> drawn;
  drawn.reserve(places.size());
  for (std::size_t at = 0; at < places.size(); ++at) drawn.push_back({places[at].wall, plot_of(at)});
  return drawn;
}

}  // namespace

ClassLane::ClassLane(std::string its_name, Colour Theme::*its_colour, std::span<const ClassRow> groups,
                     std::size_t column)
    : name(std::move(its_name)), colour(its_colour), is_falling(groups.size()) {
  std::vector<DotValues::Item> items;
  std::map<std::uint64_t, std::size_t> sizes;
  for (std::size_t row = 0; row < groups.size(); ++row) {
    const Tally tally = groups[row].tallies.at(column);
    if (tally.games == 0) continue;
    items.push_back({tally.rate().value_or(0), row});
    ++sizes[tally.games];
    total += tally;
  }
  for (const auto& [games, count] : sizes) {
    // The odd group out is drawn at the nearest share of the usual games, so those must not be far apart.
    if (count == items.size() || (games >= 10 && 4 * count >= 3 * items.size())) usual_games = games;
  }
  shares = DotValues(std::move(items), usual_games > 0 ? 1 / static_cast<double>(usual_games) : 0.01);
}

std::vector<DrawnLane> draw_lanes(Canvas& canvas, Rect area, const ClassChart& chart) {
  const Theme& theme = canvas.theme();
  const Axis axis = shares_axis(canvas, chart);
  if (!is_narrow(canvas)) area.cut_top(is_low(canvas) ? 8 : 10);
  const Rect numbers = area.cut_bottom(is_compact(canvas) ? 16 : 20);
  const std::vector<LanePlaces> places = lay_lanes(canvas, area, axis, chart);

  const TextStyle style{is_compact(canvas) ? 13.0 : 15.0, theme.ink, Weight::regular, Align::centre};
  const Rect span = places.front().room;
  const auto ticks = x_ticks(canvas, {span.x, numbers.y, span.width, numbers.height}, axis, style,
                             is_narrow(canvas) ? 8 : 10, lane_margin(canvas) + 5);
  for (const Tick& tick : ticks) label(canvas, tick.text, tick.place, style);

  std::vector<DrawnLane> drawn = lay_dots(canvas, places, axis, chart);
  std::vector<std::size_t> lit;
  if (chart.lit) lit.push_back(*chart.lit);
  const auto tell = [&](std::size_t row, std::size_t at) {
    const bool is_left = axis.share(chart.lanes[at].total.rate().value_or(0)) > 0.5;
    canvas.tooltip = group_tooltip(canvas, chart, row, drawn[at].area, is_left);
  };
  if (chart.lit && !chart.is_lit_named) tell(*chart.lit, 0);
  for (std::size_t at = 0; at < drawn.size(); ++at) {
    const auto row = canvas.is_hovered(drawn[at].area) ? drawn[at].plot.id_at(*canvas.surface().pointer) : std::nullopt;
    if (!row || row == chart.lit) continue;
    lit.push_back(*row);
    tell(*row, at);
  }

  for (std::size_t at = 0; at < drawn.size(); ++at) {
    const ClassLane& lane = chart.lanes[at];
    draw_lane_title(canvas, places[at].title, lane, chart.noun);
    draw_lane_ground(canvas, places[at], axis, ticks, chart, at);
    drawn[at].plot.draw(canvas, {.colour = theme.*lane.colour,
                                 .mark_of = [&](std::size_t row) { return group_mark(chart.groups[row].name); },
                                 .lit = lit,
                                 .ringed = chart.newest,
                                 .fallen = [&](std::size_t row) { return lane.is_falling[row] ? chart.fallen : 1; }});
  }
  return drawn;
}

std::string group_mark(const std::string& name) {
  std::vector<std::string> words = split(name, ' ');
  std::erase(words, "");
  if (words.empty()) return "";
  if (is_digits(words.back()) && words.back().size() <= 6) return words.back();
  // "and", "de" and "&" are no one's initial.
  const auto is_a_name = [](std::string_view word) {
    const char32_t first = take_character(word);
    return unicode::lower(first) != first;
  };
  if (std::ranges::any_of(words, is_a_name)) std::erase_if(words, [&](const auto& word) { return !is_a_name(word); });
  const auto letters = unicode::graphemes(words.front());
  std::string mark = unicode::with_capital(letters.front());
  if (words.size() > 1) return mark + unicode::with_capital(unicode::graphemes(words.back()).front());
  return letters.size() > 1 ? mark.append(letters[1]) : mark;
}

std::string tally_in_lane(const ClassLane& lane, Tally tally) {
  // A line must not break between a tally's numbers.
  const std::string numbers = join(split(wins_text(tally), ' '), "\u00a0");
  // Translators: a column of the class's table, and one group's result in it: "Switching: 14 of 20".
  return tr("{column}: {tally}", lane.name, numbers);
}

}  // namespace monty
