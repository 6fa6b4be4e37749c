#include "activities/samples/pile_view.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/numbers.h"
#include "core/text.h"
#include "draw/widgets.h"
#include "stage/props/furniture.h"

namespace monty::sampling {
namespace {

/// Of the room's width, at each end, so that a column at the end of the axis is whole.
constexpr double end_margin = 0.05;
constexpr double column_fill = 0.92;

Colour metal(const Theme& theme) { return theme.scenery != nullptr ? brass : theme.line; }

void draw_token(Canvas& canvas, Rect cell, const Statistic& trial, const Tray& tray) {
  const Theme& theme = canvas.theme();
  const double radius = std::min(cell.height * 0.42, 11.0);
  if (trial.counted == 0) return canvas.disc(cell.centre(), std::max(radius / 4, 1.0), theme.line);
  if (tray.has_numbers) {
    canvas.fill(cell.inset(1.5), faded(tray.colour, 0.15), 5);
    label(canvas, number_text(trial.value, 3), cell.inset(3, 1), {15, theme.ink, Weight::bold, Align::centre});
  } else if (trial.value > 0) {
    canvas.disc(cell.centre(), radius, tray.colour);
  } else {
    canvas.ring(cell.centre(), radius, std::max(radius / 5, 1.0), theme.muted);
  }
}

}  // namespace

Cabinet::Cabinet(Canvas& canvas, Rect area, Axis axis, const Pile& pile, const Pile& ghost, std::size_t total,
                 double crowding)
    : canvas_(canvas),
      axis_(std::move(axis)),
      pile_(pile),
      ghost_(ghost),
      total_(std::pow(static_cast<double>(total), crowding) * std::pow(50, 1 - crowding)),
      least_radius_(std::lerp(4.5, 0.8, crowding)) {
  const Theme& theme = canvas.theme();
  if (!is_low(canvas))
    label(canvas, axis_.title, area.cut_bottom(18), {14.5, theme.muted, Weight::regular, Align::centre});
  const Rect ticks = area.cut_bottom(is_compact(canvas) ? 17 : 20);
  const Rect shelf = area.cut_bottom(is_low(canvas) ? 6 : 11);
  area.cut_top(is_low(canvas) ? 9 : 14);
  room_ = area.inset(5, 0);

  staged::draw_shelf(canvas, room_, shelf);
  draw_axis(ticks);

  constexpr double widest_ball = 18;
  ball_area_ = std::pow(std::min(widest_ball, drawn_width(pile)), 2);
  for (const Pile* each : {&pile, &ghost}) {
    if (each->tallest() == 0) continue;
    const double balls = each->tallest() * total_ / static_cast<double>(each->places.size());
    ball_area_ = std::min(ball_area_, std::max(room_.height * 0.92 - 16, 1.0) * drawn_width(*each) / balls);
  }
}

double Cabinet::x_of(double value) const {
  return room_.at(std::clamp(std::lerp(end_margin, 1 - end_margin, axis_.share(value)), 0.0, 1.0), 0).x;
}

double Cabinet::drawn_width(const Pile& pile) const {
  return std::min(pile.width / (axis_.high - axis_.low), 0.09) * (1 - 2 * end_margin) * room_.width * column_fill;
}

double Cabinet::y_of(const Pile& pile, double balls) const {
  return std::max(room_.bottom() - balls * ball_area_ / drawn_width(pile), room_.y);
}

void Cabinet::draw_axis(Rect ticks) const {
  const Theme& theme = canvas_.theme();
  const TextStyle style{is_compact(canvas_) ? 13.0 : 15.0, theme.ink, Weight::regular, Align::centre};
  const double margin = end_margin * room_.width;
  const Rect row{room_.x + margin, ticks.y, room_.width - 2 * margin, ticks.height};
  for (const Tick& tick : x_ticks(canvas_, row, axis_, style, is_narrow(canvas_) ? 5 : 10, margin + 8)) {
    canvas_.line({tick.x, room_.y + 3}, {tick.x, room_.bottom()}, 1, faded(theme.line, 0.4));
    label(canvas_, tick.text, tick.place, style);
  }
}

void Cabinet::draw_ball(Pile::Place place, Colour colour, double fallen) const {
  constexpr double lands = 0.72;
  if (place.column < 0) return;
  const double width = drawn_width(pile_);
  const int across = std::max(1, static_cast<int>(std::lround(width / std::sqrt(ball_area_))));
  const int row = place.rank / across;
  const double row_height = ball_area_ * across / width;
  const double middle = x_of(pile_.centre(place.column));
  // Each row fills from its middle outward.
  const int nth = place.rank % across;
  const int slot = (across - 1) / 2 + (nth % 2 == 1 ? (nth + 1) / 2 : -nth / 2);
  const Point rest{middle + ((slot + 0.5) / across - 0.5) * width,
                   std::max(room_.bottom() - (row + 0.5) * row_height, room_.y)};
  const double radius = std::max(std::min(width / across, row_height) * 0.52, least_radius_);
  if (fallen >= 1) return draw_marble(canvas_, rest, radius, colour);
  const double drop = std::min(fallen / lands, 1.0);
  const double hop = bounced(fallen, lands, 1) * (rest.y - room_.y) * 0.05;
  // A ball too small to follow falls larger than it lies.
  draw_marble(canvas_,
              {std::lerp(middle, rest.x, eased(fallen, lands, 1)), std::lerp(room_.y, rest.y, drop * drop) - hop},
              std::lerp(std::max(radius, 3.5), radius, eased(fallen, lands, 1)), colour);
}

void Cabinet::draw_funnel(double x, Colour colour, double grown) const {
  const double size = is_low(canvas_) ? 8 : 12;
  const auto at = [&](double across, double down) { return Point{x + across * size, room_.y + down * size}; };
  if (grown > 0) draw_marble(canvas_, at(0, -0.6), size * 0.6 * grown, colour);
  const std::array upper{at(-1.4, -0.45), at(-0.5, -0.45), at(0.5, -0.45), at(1.4, -0.45)};
  const std::array lower{at(-1.4, -0.4), at(-0.5, 0.9), at(0.5, 0.9), at(1.4, -0.4)};
  const Colour shade = mixed(metal(canvas_.theme()), rgb(0x000000), 0.25);
  canvas_.band(upper, lower, metal(canvas_.theme()));
  canvas_.path(lower, 1.6, shade);
  canvas_.line(upper.front(), upper.back(), 2.6, shade);
}

void Cabinet::draw_ghost() const {
  const Colour colour = canvas_.theme().muted;
  const double reach = drawn_width(ghost_) / column_fill / 2;
  std::vector<Point> outline;
  for (int column = 0; column < std::ssize(ghost_.heights); ++column) {
    const double balls = ghost_.heights[column] * total_ / static_cast<double>(ghost_.places.size());
    const double left = std::max(x_of(ghost_.centre(column)) - reach, room_.x);
    const double right = std::min(left + 2 * reach, room_.right());
    const double top = y_of(ghost_, balls);
    canvas_.fill({left, top, right - left, room_.bottom() - top}, faded(colour, 0.13));
    if (outline.empty() || left > outline.back().x + 1) {
      if (!outline.empty()) outline.push_back({outline.back().x, room_.bottom()});
      outline.push_back({left, room_.bottom()});
    }
    outline.insert(outline.end(), {{left, top}, {right, top}});
  }
  if (outline.empty()) return;
  outline.push_back({outline.back().x, room_.bottom()});
  canvas_.path(outline, 1.2, mixed(canvas_.theme().ground, colour, 0.7));
}

void Cabinet::draw_overlays(const Histogram& histogram) const {
  const Rect axis = room_.inset(end_margin * room_.width, 0);
  const double left = axis.at(axis_.share(histogram.ends->low), 0).x;
  const double right = axis.at(axis_.share(histogram.ends->high), 0).x;
  const double width = drawn_width(pile_);
  // A line between columns that are far apart would pass through values that cannot happen.
  const bool is_joined = pile_.width <= (axis_.high - axis_.low) * 0.11;
  monty::draw_overlays(canvas_, histogram,
                       {room_, left, (right - left) / histogram.size(), width,
                        static_cast<double>(histogram.total) * ball_area_ / width},
                       {canvas_.theme().ink, is_joined});
}

void Cabinet::draw_spread(const Distribution& distribution, std::string_view mean, std::size_t samples) const {
  const Theme& theme = canvas_.theme();
  const double x = x_of(distribution.mean);
  const double height = is_compact(canvas_) ? 18 : 22;
  canvas_.dashed_line({x, room_.y}, {x, room_.bottom()}, 1.5, theme.ink);
  tag(canvas_, mean, Rect::around({std::clamp(x, room_.x + 36, room_.right() - 36), room_.y}, 84, height), theme.ink);
  const double reach = x_of(distribution.mean + distribution.sd) - x;
  if (reach < 9 || pile_.tallest() == 0) return;
  // That is where the bell curve is one standard deviation from its middle.
  const double share = std::min(0.242 * pile_.width / distribution.sd, 0.3);
  const double y = y_of(pile_, share * static_cast<double>(samples));
  canvas_.line({x_of(distribution.mean - distribution.sd) + 4, y}, {x + reach - 4, y}, 7, faded(theme.ground, 0.85));
  for (const double end : {x_of(distribution.mean - distribution.sd), x + reach})
    canvas_.arrow({x, y}, {end, y}, 2.2, theme.ink);
}

void draw_marble(Canvas& canvas, Point centre, double radius, Colour colour) {
  canvas.disc(centre, radius, colour);
  if (radius > 3 && canvas.theme().scenery != nullptr)
    canvas.disc(centre - Point{radius, radius} * 0.3, radius * 0.3, {255, 255, 255, 110});
}

void draw_tray(Canvas& canvas, Rect area, const Tray& tray) {
  const Theme& theme = canvas.theme();
  card(canvas, area, theme.line);
  area = area.inset(is_compact(canvas) ? 7 : 14, 3);
  const double size = is_compact(canvas) ? 14 : 19;
  Rect words = area.cut_left(is_narrow(canvas) ? 96 : 6.6 * size, 6);
  const Rect name = is_narrow(canvas) ? words.cut_top(words.height / 2) : words;
  label(canvas, tray.name, name, {size, theme.ink, Weight::bold});
  if (tray.dealt >= 1) {
    label(canvas, tray.result, is_narrow(canvas) ? words : Rect(area).cut_right(8.4 * size),
          {size, tray.colour, Weight::bold, is_narrow(canvas) ? Align::left : Align::right});
  }
  if (!is_narrow(canvas)) area.cut_right(8.4 * size, 6);

  double widest = 12;
  for (const Statistic& trial : tray.trials.first(tray.has_numbers ? tray.trials.size() : 0))
    widest = std::max(widest, canvas.measure(number_text(trial.value, 3), {13, {}, Weight::bold}));
  const double aspect = tray.has_numbers ? (widest + 8) / 20 : 1;
  const auto room_for = [&] {
    const double rows = std::max(std::floor(area.height / 20), 1.0);
    return tray.has_numbers ? static_cast<std::uint64_t>(rows * std::floor(area.width / (widest + 8)))
                            : Tray::most_tokens;
  };
  std::uint64_t count = std::min({tray.size, room_for(), tray.has_numbers ? Tray::most_numbers : Tray::most_tokens});
  if (count < tray.size) {
    const Rect more = area.cut_right(3.4 * size, 2);
    count = std::min(count, room_for());
    if (tray.size <= 1'000'000)
      label(canvas, "+" + with_separators(tray.size - count), more, {size - 3, theme.muted, {}, Align::centre});
  }
  if (count == 0) return;
  const Grid grid = Grid::packing(static_cast<int>(count), aspect,
                                  area.limited(static_cast<double>(count) * 30 * aspect, area.height), 1);
  for (std::size_t i = 0; i < count; ++i) {
    const Rect cell = grid.cell(static_cast<int>(i));
    if (i < tray.trials.size() && static_cast<double>(i) < tray.dealt * static_cast<double>(count)) {
      draw_token(canvas, cell, tray.trials[i], tray);
    } else {
      canvas.disc(cell.centre(), std::min(cell.height * 0.42, 11.0), theme.faint);
    }
  }
}

}  // namespace monty::sampling
