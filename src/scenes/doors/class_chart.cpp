#include "scenes/doors/class_chart.h"

#include <fmt/core.h>

#include "core/text.h"
#include "draw/widgets.h"
#include "scenes/doors/small_game.h"
#include "scenes/readout.h"

namespace monty {
namespace {

using doors::Strategy;

constexpr std::array both{Strategy::switch_door, Strategy::stay};

Tally tally_of(const Group& group, int side) { return side == 0 ? group.switched : group.stayed; }

/// A disc for switching and a square for staying, so that colour is not all that tells them apart.
void draw_mark(Canvas& canvas, Point place, double radius, int side) {
  const double size = radius * (side == 0 ? 2 : 1.76);
  canvas.fill(Rect::around(place, size, size), colour_of(both[side], canvas.theme()), side == 0 ? radius : radius / 6);
}

Rect span_on(Rect row, Interval interval, double height) {
  return Rect{row.at(interval.low, 0).x, row.y, row.width * (interval.high - interval.low), row.height}.limited(
      row.width, height);
}

void draw_scale(Canvas& canvas, Rect plot, Rect head, Rect ticks, const std::optional<std::array<Fraction, 2>>& exact) {
  const Theme& theme = canvas.theme();
  for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
    canvas.line(plot.at(share, 0), plot.at(share, 1), share == 0.5 ? 2.4 : 1, share == 0.5 ? theme.ink : theme.faint);
    label(canvas, percent(share, 0), Rect::around(ticks.at(share, 0.5), 40, ticks.height),
          {13.5, theme.muted, Weight::regular, Align::centre});
  }
  tag(canvas, "50:50", head.limited(plot.width * 0.22, head.height), theme.ink);
  for (int side = 0; exact && side < 2; ++side) {
    const Fraction& chance = (*exact)[side];
    const Colour colour = colour_of(both[side], theme);
    canvas.dashed_line(plot.at(chance.value(), 0), plot.at(chance.value(), 1), 1.6, colour);
    label(canvas, brief(chance), Rect::around(head.at(chance.value(), 0.5), plot.width * 0.11, head.height),
          {16, colour, Weight::bold, Align::centre});
  }
}

Tooltip tell_group(const Canvas& canvas, const Group& group) {
  std::vector<Note> notes{{group.name, canvas.theme().ink}};
  for (const int side : {0, 1}) {
    const Tally tally = tally_of(group, side);
    if (tally.games == 0) continue;
    const Interval interval = wilson_interval(tally);
    notes.push_back({fmt::format("{}: {} ({} to {})", doors::name(both[side]), out_of(tally), percent(interval.low, 0),
                                 percent(interval.high, 0)),
                     colour_of(both[side], canvas.theme())});
  }
  return {*canvas.surface().pointer, notes};
}

}  // namespace

void draw_class_chart(Canvas& canvas, Rect area, std::span<const Group> groups, const Group& total,
                      const std::optional<std::array<Fraction, 2>>& exact) {
  const Theme& theme = canvas.theme();
  const Rect names = area.cut_left(std::clamp(area.width * 0.15, 72.0, 120.0), 10);
  area.cut_right(18);
  const Rect head = area.cut_top(is_low(canvas) ? 19 : 22);
  const Rect ticks = area.cut_bottom(17, 1);
  draw_scale(canvas, area, head, ticks, exact);
  const Rect last = area.cut_bottom(std::clamp(area.height * 0.14, 20.0, 36.0), 2);
  const auto name_row = [&](Rect row, const Group& group, std::string_view name, const TextStyle& style) {
    if (row.height >= 12.2) label(canvas, name, {names.x, row.y, names.width, row.height}, style);
    if (canvas.is_hovered({names.x, row.y, row.right() - names.x, row.height}))
      canvas.tooltip = tell_group(canvas, group);
  };

  const int count = static_cast<int>(groups.size());
  for (int index = 0; index < count; ++index) {
    const Rect row = area.row(index, std::max(count, 4));
    name_row(row, groups[index], groups[index].name, {15, theme.ink, Weight::regular, Align::right});
    // Each strategy has its own half of the row, so that their spreads never lie on each other.
    const Rect lanes = row.limited(row.width, std::min(row.height * 0.8, 24.0));
    for (const int side : {0, 1}) {
      const Tally tally = tally_of(groups[index], side);
      if (tally.games == 0) continue;
      // Luck spreads about the exact chance once that is known, and about the class's own rate until then.
      const double centre = exact ? (*exact)[side].value() : tally_of(total, side).rate().value_or(0.5);
      canvas.fill(span_on(lanes.row(side, 2), spread_of_luck(tally.games, centre), lanes.height / 2),
                  faded(colour_of(both[side], theme), 0.17), 2);
    }
    for (const int side : {0, 1}) {
      if (const auto rate = tally_of(groups[index], side).rate())
        draw_mark(canvas, lanes.row(side, 2).at(*rate, 0.5), std::clamp(row.height * 0.3, 1.5, 7.5), side);
    }
  }

  canvas.line(last.at(0, 0), last.at(1, 0), 1, theme.line);
  name_row(last, total, "Whole class", {16, theme.ink, Weight::bold, Align::right});
  for (const int side : {0, 1}) {
    const Tally tally = tally_of(total, side);
    if (tally.games == 0) continue;
    canvas.fill(span_on(last, wilson_interval(tally), 6), colour_of(both[side], theme), 3);
    draw_mark(canvas, last.at(*tally.rate(), 0.5), std::min(10.0, last.height * 0.4), side);
  }
}

void draw_instructions(Canvas& canvas, Rect area) {
  struct Step {
    std::string_view picture;
    std::string_view words;
  };
  constexpr std::array<Step, 4> steps{
      {{"die",
        "The host rolls the die in secret. 1 or 2 puts the coin under the first cup, 3 or 4 the second, 5 or 6 the "
        "third."},
       {"cups", "The contestant points at a cup."},
       {"cup-lifted",
        "The host lifts another cup, always an empty one. With two to choose from, an odd roll means the left."},
       {"tally", "Play 20 games switching. Swap roles, and play 20 staying. Report your wins for each."}}};
  const Theme& theme = canvas.theme();
  const bool is_list = area.width < 1.5 * area.height;
  const Grid grid{area.limited(920, is_list ? 520 : 400), is_list ? 1 : 2, is_list ? 4 : 2};
  for (int step = 0; step < 4; ++step) {
    Rect place = grid.cell(step).inset(is_compact(canvas) ? 2 : 6);
    card(canvas, place, theme.line);
    place = place.inset(is_compact(canvas) ? 6 : 12, 4);
    const double size = is_compact(canvas) ? 14 : 19;
    tag(canvas, std::to_string(step + 1), place.cut_left(size * 1.7, 4).limited(size * 1.7, size * 1.7), theme.accent);
    canvas.fit(Sprite::built_in(steps[step].picture), place.cut_left(place.width * 0.25, size * 0.6));
    paragraph(canvas, steps[step].words, place, {size, theme.ink});
  }
}

}  // namespace monty
