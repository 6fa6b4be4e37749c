#include "topics/dice/view/cases.h"

#include <fmt/core.h>

#include "activities/simulate/heaps.h"
#include "core/numbers.h"
#include "core/text.h"
#include "stage/props/die.h"
#include "stage/props/felt.h"
#include "stage/props/furniture.h"

namespace monty::staged::dice {
namespace {

Colour tile_colour(const Canvas& canvas, int sum, bool is_lit) {
  if (is_lit) return paint_or(canvas, lamplight, rgb(0xc8c8c8));
  return sum % 2 == 0 ? paint_or(canvas, rgb(0xa9d6c0), rgb(0xececec)) : paint_or(canvas, rgb(0xd5ecdd), rgb(0xfafafa));
}

void draw_tile(Canvas& canvas, Rect tile, Colour colour) {
  const double gap = std::min(1.5, std::min(tile.width, tile.height) * 0.08);
  canvas.fill(tile.inset(gap), colour, gap * 4);
  if (!has_scenery(canvas)) canvas.box(tile.inset(gap), gap * 4, 0.7, canvas.theme().muted);
}

void write_in_tile(Canvas& canvas, Rect tile, double number) {
  const std::string text = fmt::format("{:.0f}", number);
  const double size = std::min(tile.height * 0.68, tile.width * 1.1 / std::max(2.0, static_cast<double>(text.size())));
  if (size >= 10) label(canvas, text, tile, {std::min(size, 28.0), light_theme.ink, Weight::bold, Align::centre});
}

/// A face is drawn only where it could be read.
double face_size(Rules rules, Rect room) {
  const double size = std::min(room.width, room.height);
  return size >= (rules.sides > 6 ? 16.5 : 8) ? size : 0;
}

void draw_pair(Canvas& canvas, Rect tile, Rules rules, int other, int last) {
  const bool is_upright = rules.dice == 2 && tile.height > tile.width;
  Grid pair{tile, is_upright ? 1 : rules.dice, is_upright ? 2 : 1};
  const double size = face_size(rules, {0, 0, tile.width * 0.84 / pair.columns, tile.height * 0.78 / pair.rows});
  if (size == 0) return;
  pair.area = Rect::around(tile.centre(), size * pair.columns, size * pair.rows);
  if (rules.dice == 2) draw_face(canvas, {rules.sides, other}, pair.cell(0));
  draw_face(canvas, {rules.sides, last, rules.dice == 2}, pair.cell(rules.dice - 1));
}

void draw_margins(Canvas& canvas, Rect table, Rules rules, int columns, double margin) {
  const Colour ink = felt_ink(canvas.theme());
  const Rect left{table.x - margin, table.y, margin, table.height};
  const Rect top{table.x, table.y - margin, table.width, margin};
  const double size = face_size(rules, {0, 0, margin * 0.8, table.height / rules.sides * 0.85});
  for (int face = 1; face <= rules.sides && size > 0 && rules.dice > 1; ++face) {
    draw_face(canvas, {rules.sides, face, true}, Rect::around(left.row(face - 1, rules.sides).centre(), size, size));
    if (rules.dice == 2)
      draw_face(canvas, {rules.sides, face}, Rect::around(top.column(face - 1, columns).centre(), size, size));
  }
  if (rules.dice > 2 || (rules.dice == 2 && size == 0))
    number_columns(canvas, top.limited(top.width, 22), rules.dice - 1, columns, ink);
}

/// Over each bar if there is room, and else over the one that is lit.
void write_ways(Canvas& canvas, Rect bars, Rules rules, const std::vector<double>& chances, int lit) {
  const double tallest = std::ranges::max(chances);
  TextStyle style{17, felt_ink(canvas.theme()), Weight::bold, Align::centre};
  const double slot = bars.width / rules.sums() - 2;
  const bool all_fit = canvas.measure(ways_text(rules, tallest), style) * 10.5 / 17 < slot;
  for (int bar = 0; bar < rules.sums(); ++bar) {
    const bool is_lit = rules.dice + bar == lit;
    if (!all_fit && !is_lit) continue;
    Point top = bars.column(bar, rules.sums()).at(0.5, 1 - chances[bar] / tallest);
    if (!all_fit) top = {std::clamp(top.x, bars.x + 50, std::max(bars.x + 50, bars.right() - 50)), bars.y};
    label(canvas, ways_text(rules, chances[bar]), Rect::around(top - Point{0, 11}, all_fit ? slot : 120, 20), style);
  }
}

}  // namespace

bool has_table(Rules rules) { return rules.sides * (rules.sums() - rules.sides + 1) <= 1500; }

std::vector<double> sum_chances(int dice, int sides) {
  std::vector<double> chances{1};
  for (int die = 0; die < dice; ++die) {
    std::vector<double> next(chances.size() + sides - 1);
    // Sums are symmetric, and the rising half is the one that loses no digits.
    double window = 0;
    for (std::size_t sum = 0; 2 * sum < next.size(); ++sum) {
      if (sum < chances.size()) window += chances[sum];
      if (sum >= static_cast<std::size_t>(sides)) window -= chances[sum - sides];
      next[sum] = next[next.size() - 1 - sum] = window / sides;
    }
    chances = std::move(next);
  }
  return chances;
}

std::optional<std::uint64_t> case_count(Rules rules) {
  std::uint64_t cases = 1;
  for (int die = 0; die < rules.dice; ++die) {
    cases *= rules.sides;
    if (cases > 1'000'000'000'000) return {};
  }
  return cases;
}

std::string ways_text(Rules rules, double chance) {
  const auto cases = case_count(rules);
  if (!cases || *cases > 9999) return percent(chance);
  return fmt::format("{:.0f}/{}", chance * static_cast<double>(*cases), *cases);
}

void draw_cases(Canvas& canvas, Rect felt, Rules rules, const Step& step) {
  const std::vector<double> chances = sum_chances(rules.dice, rules.sides);
  const double tallest = std::ranges::max(chances);
  const bool shows_table = has_table(rules);
  const double sorted = !shows_table ? 1 : step.number == 3 ? step.progress : 0;

  Rect bars = felt.inset(4, 2).limited(rules.sums() * 110.0, felt.height);
  const Rect numbers = bars.cut_bottom(is_compact(canvas) ? 18 : 26, 2);
  bars.cut_top(22);
  if (rules.dice <= 2) bars = bars.cut_bottom(std::min(bars.height, 70.0 * (rules.dice == 1 ? 1.4 : rules.sides)));
  int lit = middle_sum(rules);
  if (sorted == 1 && canvas.is_hovered(bars))
    lit = rules.dice + static_cast<int>((canvas.surface().pointer->x - bars.x) / bars.width * rules.sums());
  if (sorted > 0.3) {
    number_columns(canvas, numbers, rules.dice, rules.sums(), faded(felt_ink(canvas.theme()), eased(sorted, 0.3, 0.6)),
                   sorted == 1 ? std::optional(lit) : std::nullopt);
  }
  if (sorted == 1) write_ways(canvas, bars, rules, chances, lit);
  if (!shows_table) {
    for (int bar = 0; bar < rules.sums(); ++bar) {
      canvas.fill(bars.column(bar, rules.sums()).cut_bottom(bars.height * chances[bar] / tallest),
                  rules.dice + bar == lit ? paint_or(canvas, lamplight, canvas.theme().ink)
                                          : paint_or(canvas, rgb(0xa9d6c0), canvas.theme().line));
    }
    return;
  }

  const std::vector<double> others = sum_chances(rules.dice - 1, rules.sides);
  const double commonest = std::ranges::max(others);
  const int columns = static_cast<int>(others.size());
  const double margin = std::min(felt.height / (std::min(rules.sides, 12) + 1.0), is_narrow(canvas) ? 30.0 : 46.0);
  Rect table = felt.inset(2).limited(columns * 104.0 + margin, rules.sides * 70.0 + margin);
  if (rules.dice > 1) table = {table.x + margin, table.y + margin, table.width - margin, table.height - margin};
  if (sorted == 0) draw_margins(canvas, table, rules, columns, margin);

  std::vector<double> filled(chances.size());
  for (int row = rules.sides - 1; row >= 0; --row) {
    for (int column = 0; column < columns; ++column) {
      const int bar = row + column;
      const int sum = rules.dice + bar;
      const double height = bars.height * others[column] / rules.sides / tallest;
      const Rect in_bar = bars.column(bar, rules.sums()).cut_bottom(height).moved({0, -filled[bar]});
      filled[bar] += height;
      Rect cell = table.row(row, rules.sides).column(column, columns);
      cell = cell.cut_bottom(cell.height * others[column] / commonest);

      // A wave passes over the table, one sum after another.
      const double wave = 0.55 * bar / rules.sums();
      const double dealt = step.number == 1 ? eased(step.progress, wave, wave + 0.3) : 1;
      const bool is_added = step.number > 2 || (step.number == 2 && step.progress > wave);
      const Rect tile =
          between(Rect::around(cell.centre(), 0, 0), between(cell, in_bar, eased(sorted, wave, wave + 0.45)), dealt);
      draw_tile(canvas, tile, tile_colour(canvas, is_added ? sum : 1, is_added && sum == lit));
      if (rules.dice > 2) {
        write_in_tile(canvas, tile, std::round(others[column] * std::pow(rules.sides, rules.dice - 1)));
      } else if (step.number != 2 || !is_added) {
        draw_pair(canvas, tile, rules, column + 1, row + 1);
      } else {
        write_in_tile(canvas, tile, sum);
      }
    }
  }
}

}  // namespace monty::staged::dice
