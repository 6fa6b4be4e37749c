#include "topics/birthday/view/diagrams.h"

#include <fmt/core.h>

#include <array>

#include "core/messages.h"
#include "core/numbers.h"
#include "draw/charts/chart.h"
#include "draw/widgets.h"
#include "stage/slider.h"

namespace monty::staged {
namespace {

int free_days(int guest) { return std::max(days_in_year + 1 - guest, 0); }

void draw_exact(Canvas& canvas, const Plot& plot, const Curve& curve) {
  const Theme& theme = canvas.theme();
  std::vector<Point> points;
  std::vector<Point> axis;
  std::vector<Point> yours;
  for (int people = 1; people <= plot.x.high * curve.drawn; ++people) {
    points.push_back(plot.at(people, 1 - chance_all_differ(people)));
    axis.push_back(plot.at(people, 0));
    yours.push_back(plot.at(people, chance_of_yours(people)));
  }
  canvas.band(points, axis, faded(theme.switching, 0.1));
  canvas.path(points, 2.6, theme.switching);
  if (!curve.shows_yours) return;
  canvas.path(yours, 2, theme.staying);
  if (curve.drawn < 1) return;
  const double size = is_compact(canvas) ? 13 : 16;
  const auto name = [&](std::string_view words, Point end, Colour colour) {
    label(canvas, words, {end.x - 204, end.y, 200, 18}, {size, colour, Weight::bold, Align::right});
  };
  name(tr("any two"), points.back() + Point{0, 3}, theme.switching);
  name(tr("you and someone"), yours.back() - Point{0, 19}, theme.staying);
}

}  // namespace

double chance_all_differ(int people) {
  double chance = 1;
  for (int guest = 1; guest <= people; ++guest) chance *= 1.0 * free_days(guest) / days_in_year;
  return chance;
}

double chance_of_yours(int people) { return 1 - std::pow(1 - 1.0 / days_in_year, people - 1); }

Probability among(int people, double chance) {
  return people < 2 || people > days_in_year ? Probability(chance) : Probability::uncertain(chance);
}

void draw_curve(Canvas& canvas, Rect area, const Curve& curve) {
  const Theme& theme = canvas.theme();
  const Plot plot = draw_axes(canvas, area, {.high = 1.0 * Curve::most_people(curve.people), .title = tr("people")},
                              {.unit = Axis::Unit::percent, .title = tr("The chance of a shared birthday")}, 20);
  if (curve.is_revealed) draw_exact(canvas, plot, curve);
  const double spacing = plot.area.width / plot.x.high;
  for (int people = 1; people <= std::ssize(curve.seen); ++people)
    canvas.disc(plot.at(people, curve.seen[people - 1]), std::clamp(spacing * 0.5, 1.6, 2.6), theme.accent);

  const Point foot = plot.at(curve.people, 0);
  canvas.dashed_line(foot, plot.at(curve.people, 1), 1.3, theme.muted);
  const double exact = 1 - chance_all_differ(curve.people);
  if (curve.is_revealed) canvas.ring(plot.at(curve.people, exact), 7.5, 2.2, theme.switching);
  if (curve.estimate) canvas.disc(plot.at(curve.people, *curve.estimate), 4.6, theme.accent);

  // The words go beside the line, on the roomier side, and under the curve.
  std::vector<Note> notes{{trn("{count} person", "{count} people", curve.people), theme.ink}};
  if (curve.estimate) notes.push_back({tr("seen {share}", percent(*curve.estimate)), theme.accent});
  if (curve.is_revealed) notes.push_back({tr("exact {chance}", percent(among(curve.people, exact))), theme.switching});
  const bool is_left = plot.x.share(curve.people) > 0.5;
  const double line = std::min(plot.area.height / 3.3, is_compact(canvas) ? 16.0 : 21.0);
  const double lowest = foot.y - 5 - line * static_cast<double>(notes.size());
  const double under_curve =
      std::min(plot.at(0, is_left ? (curve.shows_yours ? 0.6 : 0) : std::min(exact, 0.8) - 0.03).y, lowest);
  const double top = !curve.is_revealed ? lowest : exact < 0.2 ? plot.area.y : under_curve;
  Rect place{is_left ? plot.area.x : foot.x + 14, top, (is_left ? foot.x - plot.area.x : area.right() - foot.x) - 14,
             line};
  for (const Note& note : notes) {
    label(canvas, note.text, place, {line * 0.84, note.colour, Weight::bold, is_left ? Align::right : Align::left});
    place.y += line;
  }
  if (!curve.can_drag) return;
  const Rect reach{plot.area.x, area.y, area.right() - plot.area.x, area.height};
  draw_knob(canvas, reach, {plot.area.x, foot.y - 6, plot.area.width, 6},
            {.name = tr("People"), .share = plot.x.share(curve.people), .colour = theme.accent, .move = tr("people")});
}

void draw_pairs(Canvas& canvas, Rect area, int people, double others) {
  const Theme& theme = canvas.theme();
  const Point centre = area.centre();
  const double reach = std::min(area.width, area.height) / 2;
  const double head = std::min(reach * 0.1, reach * 1.9 / people);
  const double rim = reach - 3.6 * std::max(head, reach * 0.05);
  const auto seat = [&](int guest, double radius) {
    return centre + direction(full_turn * (0.25 + 1.0 * guest / people)) * radius;
  };
  if (theme.scenery != nullptr) {
    canvas.ring(centre + Point{0, 4}, rim + head, head + 4, mixed(theme.scenery->plank, rgb(0x000000), 0.2));
    canvas.ring(centre, rim + head, head + 2, theme.scenery->floor);
  }
  canvas.disc(centre, rim, theme.panel);

  const int stride = 1 + pairs_among(people - 1) / most_strings;
  const Colour string = faded(theme.switching, std::clamp(12.0 / people, 0.3, 0.8));
  for (int later = 2; later < people; ++later) {
    const double strung = std::clamp(others * (people + 2) - later, 0.0, 3.0) / 3;
    for (int earlier = 1 + later * later % stride; earlier < later && strung > 0; earlier += stride)
      canvas.line(seat(later, rim), between(seat(later, rim), seat(earlier, rim), strung), 1, string);
  }
  for (int other = 1; other < people; ++other)
    canvas.line(seat(0, rim), seat(other, rim), people > 60 ? 1 : 1.8, theme.staying);
  for (int each = people - 1; each >= 0; --each) {
    const double size = each == 0 ? std::max(head, reach * 0.05) : head;
    if (each == 0) canvas.disc(seat(0, rim + size), size * 1.5, theme.staying);
    draw_head(canvas, guest(each, each == 0), seat(each, rim + size), size);
  }
}

void draw_free_days(Canvas& canvas, Rect area, int people, int arrived) {
  const Theme& theme = canvas.theme();
  const int rows = std::min(people, std::clamp(static_cast<int>(area.height / 30) - 1, 4, 8));
  const double height = std::min(area.height / (rows + 1), 38.0);
  const double size = std::clamp(height * 0.62, 11.0, 16.0);
  area = area.limited(area.width, height * (rows + 1));
  const auto columns_of = [&](Rect row) {
    const Rect first = row.cut_left(size * 3, 6);
    const Rect last = row.cut_right(std::min(size * 8, row.width * 0.42), 6);
    return std::array{first, row, last};
  };
  const auto titles = columns_of(area.cut_top(height));
  label(canvas, tr("Guest"), titles[0], {size, theme.muted});
  label(canvas, tr("Days still free"), titles[1], {size, theme.muted});
  label(canvas, tr("No match so far"), titles[2], {size, theme.muted, Weight::regular, Align::right});
  for (int row = 0; row < rows; ++row) {
    // The first three, and then strides to the last.
    const int first = std::min(3, rows - 1);
    const int number = row < first ? row + 1 : first + (people - first) * (row + 1 - first) / (rows - first);
    if (number > arrived) break;
    auto cells = columns_of(area.row(row, rows));
    label(canvas, std::to_string(number), cells[0], {size, theme.ink, Weight::bold});
    label(canvas, fmt::format("{}/{}", free_days(number), days_in_year), cells[1].cut_left(size * 4.6, 4),
          {size, theme.ink});
    const Rect track = cells[1].limited(cells[1].width, size * 0.8);
    canvas.fill(track, theme.staying, 3);
    canvas.fill(Rect(track).cut_left(track.width * free_days(number) / days_in_year),
                mixed(theme.panel, theme.third, 0.4));
    label(canvas, percent_label(among(number, chance_all_differ(number)), 1), cells[2],
          {size, row == rows - 1 ? theme.third : theme.ink, row == rows - 1 ? Weight::bold : Weight::regular,
           Align::right});
  }
}

}  // namespace monty::staged
