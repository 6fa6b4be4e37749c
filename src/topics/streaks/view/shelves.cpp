#include "topics/streaks/view/shelves.h"

#include <fmt/core.h>

#include <bit>

#include "activities/pool/usual_events.h"
#include "core/messages.h"
#include "core/numbers.h"
#include "stage/props/coin.h"
#include "stage/props/furniture.h"
#include "topics/streaks/view/tray.h"

namespace monty::staged::streaks {
namespace {

/// Between two runs on a shelf, in coins.
constexpr double run_gap = 0.5;

Colour ribbon_colour(const Canvas& canvas, bool is_longest, char face = 'H') {
  if (is_longest) return longest_colour(canvas);
  return face == 'H' ? paint_or(canvas, rgb(0xd27a55), rgb(0xdddddd)) : paint_or(canvas, rgb(0x2c1a3d), rgb(0xaaaaaa));
}

/// How far the numbers of runs of each length are from their averages.
double misfit(std::string_view row) {
  const int tosses = static_cast<int>(row.size());
  const auto runs = runs_of(row);
  double sum = 0;
  for (int length = 1; length <= tosses; ++length) {
    const auto found = static_cast<double>(std::ranges::count(runs, length, &Streak::length));
    sum += std::pow(found - expected_runs(tosses, length), 2) / expected_runs(tosses, length);
  }
  return sum;
}

/// A coin that is changing size is stretched, because drawing it afresh at each size is slow.
void draw_moving_coin(Canvas& canvas, Rect from, Rect to, char face, double moved) {
  if (moved <= 0 || moved >= 1) return draw_tossed_coin(canvas, moved <= 0 ? from : to, face);
  const Rect now = between(from, to, moved);
  canvas.sprite(Sprite::built_in(face == 'H' ? "coin-heads" : "coin-tails"),
                Rect::around(now.centre(), from.width * 0.82, from.height * 0.82), {.scale = now.width / from.width});
}

void draw_cut_row(Canvas& canvas, const Grid& grid, std::string_view row, double progress) {
  const int longest = longest_run(row).start;
  for (const Streak run : runs_of(row)) {
    if (run.start < progress * static_cast<double>(row.size()))
      draw_ribbon(canvas, grid, run, ribbon_colour(canvas, run.start == longest, row[run.start]));
  }
  for (std::size_t coin = 0; coin < row.size(); ++coin)
    draw_tossed_coin(canvas, grid.cell(static_cast<int>(coin)), row[coin]);
}

void draw_sorted_runs(Canvas& canvas, const Grid& grid, Rect room, int shelves, std::string_view row, double progress) {
  const auto runs = runs_of(row);
  std::vector<double> used(shelves + 1);
  for (const Streak run : runs) used[run.length] += run.length + run_gap;
  const double size = std::min(room.height / shelves - 5, room.width / std::ranges::max(used));
  std::ranges::fill(used, 0);
  const int longest = longest_run(row).start;
  for (const Streak run : runs) {
    const double start = 0.55 * (run.length - 1) / shelves;
    const double moved = eased(progress, start, start + 0.45);
    const Rect shelf = room.row(run.length - 1, shelves);
    const Grid place{
        {shelf.x + used[run.length] * size, shelf.bottom() - 3 - size, run.length * size, size}, run.length, 1};
    used[run.length] += run.length + run_gap;
    const Colour colour = ribbon_colour(canvas, run.start == longest, row[run.start]);
    if (moved == 1) draw_ribbon(canvas, place, {0, run.length}, colour);
    if (moved == 0) draw_ribbon(canvas, grid, run, colour);
    for (int coin = 0; coin < run.length; ++coin)
      draw_moving_coin(canvas, grid.cell(run.start + coin), place.cell(coin), row[run.start], moved);
  }
}

void draw_chance(Canvas& canvas, Rect shelf, int length, int shelves, double chance, bool is_lit) {
  const double size = std::min(shelf.height - 5, shelf.width * 0.42 / shelves);
  shelf.cut_bottom(3);
  const Grid coins{shelf.cut_left(size * shelves, 10).cut_left(size * length).cut_bottom(size), length, 1};
  const char face = length % 2 == 0 ? 'H' : 'T';
  draw_ribbon(canvas, coins, {0, length}, ribbon_colour(canvas, is_lit, face));
  for (int coin = 0; coin < length; ++coin) draw_tossed_coin(canvas, coins.cell(coin), face);
  const Rect bar = shelf.cut_bottom(std::min(shelf.height * 0.75, 26.0));
  canvas.fill(Rect(bar).cut_left(bar.width * chance), ribbon_colour(canvas, is_lit), 2);
}

/// Roughly half the rows of so many tosses have a run this long.
int usual_length(int tosses) { return static_cast<int>(std::bit_width(static_cast<unsigned>(tosses))); }

}  // namespace

int length_in_question(const Setup& setup) {
  return setup.settings.has(run_length) ? length_counted(setup) : std::max(2, usual_length(setup.whole("TOSSES")) - 1);
}

int length_counted(const Setup& setup) {
  if (setup.settings.has(usual_events)) return long_run;
  const int wanted = setup.settings.has(run_length) ? setup.settings.number(run_length) : long_run;
  // No row has a run longer than itself.
  return std::min(wanted, std::max(2, setup.whole("TOSSES")));
}

std::string typical_row(const python::Experiment& program, int tosses) {
  const Trials trials(program, read_seed({{"seed", "1"}}));
  std::vector<std::string> rows;
  for (std::uint64_t index = 0; rows.size() < 8; ++index) {
    const Trial& trial = trials.at(index);
    if (trial.outcome.whole == usual_length(tosses)) rows.push_back(row_of(trial));
  }
  return std::ranges::min(rows, {}, misfit);
}

std::string row_of(const Trial& trial) {
  std::string row;
  for (const python::Datum& toss : trial.draws) row += toss.string;
  return row;
}

Fraction chance_of_run(const python::Solution& exact, int length) {
  Fraction shorter;
  for (const auto& [value, chance] : exact.outcomes) {
    if (value.whole < length) shorter += chance;
  }
  return 1 - shorter;
}

void draw_shelves(Canvas& canvas, Rect velvet, std::string_view row, int asked, const Step& step) {
  const int tosses = static_cast<int>(row.size());
  const Grid grid = Grid::packing(tosses, 1, velvet.limited(tosses * 100.0, velvet.height), 1.3);
  if (step.number == 1) return draw_cut_row(canvas, grid, row, step.progress);

  const int shelves = std::min(tosses, std::max(longest_run(row).length, asked + 2));
  const bool is_sorting = step.number == 2;
  const bool is_tight = velvet.width < 500;
  TextStyle style{is_tight ? 14.0 : 17.0, faded(tray_ink(canvas), is_sorting ? eased(step.progress, 0, 0.4) : 1),
                  Weight::bold, Align::centre};
  velvet = velvet.limited(tosses > 40 ? velvet.width : 760, 20 + shelves * 64.0);
  Rect titles = velvet.cut_top(18, 2);
  const double left = is_tight ? 50 : 84;
  const double right = is_tight ? 64 : 110;
  TextStyle title = style;
  title.size = 14;
  label(canvas, is_sorting ? tr("Length") : tr("At least"), titles.cut_left(left - 6, 6), title);
  label(canvas, is_sorting ? tr("Average") : tr("Chance"), titles.cut_right(right), title);
  title.align = is_sorting ? Align::left : Align::centre;
  label(canvas, is_sorting ? tr("The runs of this row") : tr("Somewhere in the row"), titles, title);

  for (int length = 1; length <= shelves; ++length) {
    Rect shelf = velvet.row(length - 1, shelves);
    canvas.fill(Rect(shelf).cut_bottom(3),
                faded(paint_or(canvas, rgb(0xb9794a), canvas.theme().line), style.colour.a / 255.0), 1.5);
    label(canvas, std::to_string(length), shelf.cut_left(left), style);
    if (is_sorting) {
      const double runs = expected_runs(tosses, length);
      label(canvas, fmt::format("{:.{}f}", runs, runs < 1 ? 2 : 1), shelf.cut_right(right), style);
      continue;
    }
    const Fraction chance = chance_of_run(step.exact, length);
    label(canvas, percent_label(chance, 1), shelf.cut_right(right), style);
    draw_chance(canvas, shelf, length, shelves, chance.value() * eased(step.progress, 0, 0.6), length == asked);
  }
  velvet.cut_left(left);
  velvet.cut_right(right);
  if (is_sorting) draw_sorted_runs(canvas, grid, velvet, shelves, row, step.progress);
}

}  // namespace monty::staged::streaks
