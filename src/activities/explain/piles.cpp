#include "activities/explain/piles.h"

#include <fmt/core.h>

#include <algorithm>

#include "activities/staged/subject.h"
#include "core/messages.h"
#include "core/text.h"
#include "draw/widgets.h"
#include "experiment/experiment.h"

namespace monty::program {
namespace {

constexpr double widest_pitch = 30;

struct Dot {
  std::size_t first_draw;  ///< Its case
  std::size_t pile;
};

/// One sorting, laid out.
struct Arrangement {
  std::vector<Rect> columns;
  std::vector<Rect> places;  ///< Of each dot
};

/// A few trials still get a dot, since they may be the whole point.
std::vector<Dot> dots_of(const Breakdown& breakdown) {
  const std::uint64_t each = trials_to_a_dot(breakdown);
  std::vector<Dot> dots;
  for (std::size_t first_draw = 0; first_draw < breakdown.cases.size(); ++first_draw) {
    for (std::size_t pile = 0; pile < breakdown.piles.size(); ++pile) {
      const std::uint64_t trials = breakdown.cases[first_draw].by_pile[pile];
      if (trials > 0)
        dots.insert(dots.end(), static_cast<std::size_t>(std::max<std::uint64_t>((trials + each / 2) / each, 1)),
                    {first_draw, pile});
    }
  }
  return dots;
}

std::size_t column_of(const Dot& dot, Sorting sorting) {
  return sorting == Sorting::together ? 0 : sorting == Sorting::by_first_draw ? dot.first_draw : dot.pile;
}

std::size_t column_count(const Breakdown& breakdown, Sorting sorting) {
  return column_of({breakdown.cases.size() - 1, breakdown.piles.size() - 1}, sorting) + 1;
}

/// The fewest to a row with which so many fit.
int dots_across(int dots, Rect column) {
  int across = std::max(1, static_cast<int>(column.width / widest_pitch));
  const auto rows = [&] { return (dots + across - 1) / across; };
  while (across < dots && rows() * (column.width / across) > column.height) ++across;
  return across;
}

/// The columns are equally wide and fill from the floor, so that they read as a bar chart.
Arrangement arrange(const std::vector<Dot>& dots, const Breakdown& breakdown, Sorting sorting, Rect area) {
  const int count = static_cast<int>(column_count(breakdown, sorting));
  Arrangement laid;
  area = area.limited(count == 1 ? area.height * 2 : count * 300, area.height);
  for (int at = 0; at < count; ++at)
    laid.columns.push_back(area.column(at, count, std::min(28.0, area.width / count * 0.14)));
  std::vector<int> sizes(count);
  for (const Dot& dot : dots) ++sizes[column_of(dot, sorting)];
  const bool are_enlarged = sorting == Sorting::faded && enlarges_dots(breakdown);
  const int largest = std::ranges::max(sizes);
  const int largest_that_counts = are_enlarged ? *std::max_element(sizes.begin(), sizes.end() - 1) : largest;
  const int across_all = dots_across(largest, laid.columns.front());
  const int across_those_that_count = dots_across(largest_that_counts, laid.columns.front());

  std::vector<int> filled(count);
  for (const Dot& dot : dots) {
    const std::size_t column = column_of(dot, sorting);
    const int across = breakdown.piles[dot.pile].counts() ? across_those_that_count : across_all;
    const double pitch = std::min(laid.columns[column].width / across, widest_pitch);
    const int rank = filled[column]++;
    const int row = rank / across;
    const Point offset{rank % across - (std::min(across, sizes[column]) - 1) / 2.0, -row - 0.5};
    laid.places.push_back(Rect::around(laid.columns[column].at(0.5, 1) + offset * pitch, pitch, pitch));
  }
  return laid;
}

Colour pile_colour(const Breakdown& breakdown, std::size_t at, const Theme& theme) {
  const Breakdown::Pile& pile = breakdown.piles[at];
  if (!pile.counts() || at == breakdown.lead || (pile.outcome && pile.outcome->type == python::Datum::Type::boolean))
    return pile.outcome ? colour_of(*pile.outcome, theme) : theme.accent;
  return mixed(theme.accent, theme.ground, 0.45);
}

Colour dot_colour(const Dot& dot, const Breakdown& breakdown, Sorting sorting, const Theme& theme) {
  if (sorting < Sorting::by_outcome)
    return sorting == Sorting::together ? mixed(theme.muted, theme.ground, 0.25) : theme.third;
  const Colour colour = pile_colour(breakdown, dot.pile, theme);
  return breakdown.piles[dot.pile].counts() ? colour
                                            : mixed(colour, theme.ground, sorting == Sorting::faded ? 0.82 : 0.25);
}

void draw_names(Canvas& canvas, Rect row, const Arrangement& laid, const Breakdown& breakdown, Sorting sorting,
                double opacity) {
  const Theme& theme = canvas.theme();
  for (std::size_t at = 0; at < laid.columns.size(); ++at) {
    Note name{tr("trials"), theme.ink};
    std::uint64_t trials = breakdown.imagined;
    if (sorting == Sorting::by_first_draw) {
      const std::string& drawn = breakdown.cases[at].label;
      name = {laid.columns[at].width > 90 ? fmt::format("{}: {}", breakdown.first_draw, drawn) : drawn, theme.third};
      trials = breakdown.cases[at].trials();
    } else if (sorting != Sorting::together) {
      const Breakdown::Pile& pile = breakdown.piles[at];
      const bool is_pale = pile.counts() && at != breakdown.lead &&
                           (!pile.outcome || pile.outcome->type != python::Datum::Type::boolean);
      name = {pile.counts() || laid.columns[at].width < 90 ? pile.label : tr("None: does not count"),
              is_pale ? theme.ink : pile_colour(breakdown, at, theme)};
      trials = pile.trials;
    }
    Rect place = Rect{laid.columns[at].x, row.y, laid.columns[at].width, row.height}.inset(-1.5, 0);
    const bool is_slim = place.width < 90;
    canvas.line(laid.columns[at].at(0, 1) + Point{0, 2}, laid.columns[at].at(1, 1) + Point{0, 2}, 1.5,
                faded(theme.line, opacity));
    const Rect first_line = place.cut_top(is_slim ? place.height * 0.62 : place.height / 2);
    paragraph(canvas, name.text, first_line,
              {is_slim ? 15.0 : 19.0, faded(name.colour, opacity), Weight::bold, Align::centre});
    label(canvas, is_slim ? with_separators(trials) : counted(trials, trial_noun), place,
          {is_slim ? 14.0 : 18.0, faded(is_slim ? theme.muted : theme.ink, opacity), Weight::regular, Align::centre});
  }
}

}  // namespace

std::uint64_t trials_to_a_dot(const Breakdown& breakdown) {
  constexpr std::uint64_t most_dots = 1300;
  std::uint64_t each = 1;
  while (breakdown.imagined / each > most_dots) each *= 10;
  return each;
}

bool enlarges_dots(const Breakdown& breakdown) {
  return breakdown.counted > 0 && breakdown.counted < breakdown.imagined / 8;
}

void draw_piles(Canvas& canvas, Rect area, const Breakdown& breakdown, Sorting from, Sorting to, double progress) {
  const Theme& theme = canvas.theme();
  const Rect names = area.cut_bottom(is_compact(canvas) ? 40 : 52, 6);
  const std::vector<Dot> dots = dots_of(breakdown);
  if (dots.empty() || area.width <= 0 || area.height <= 0) return;
  const Arrangement before = arrange(dots, breakdown, from, area);
  const Arrangement after = arrange(dots, breakdown, to, area);
  for (std::size_t at = 0; at < dots.size(); ++at) {
    // They set off one after another, the topmost first.
    const double delay = 0.35 * (1 - static_cast<double>(at) / static_cast<double>(dots.size()));
    const double share = eased(progress, delay, delay + 0.65);
    const Rect place = between(before.places[at], after.places[at], share);
    canvas.disc(place.centre(), 0.42 * place.width,
                mixed(dot_colour(dots[at], breakdown, from, theme), dot_colour(dots[at], breakdown, to, theme), share));
  }
  const bool keeps_columns = std::min(from, to) >= Sorting::by_outcome;
  if (to != Sorting::together)
    return draw_names(canvas, names, after, breakdown, to, keeps_columns ? 1 : eased(progress, 0.5, 1));
  label(canvas, counted(breakdown.imagined, trial_noun), names, {20, theme.ink, Weight::bold, Align::centre});
}

}  // namespace monty::program
