#include "topics/galton/view/paths.h"

#include <fmt/core.h>

#include <numeric>

#include "core/messages.h"
#include "core/numbers.h"
#include "core/text.h"
#include "stage/props/furniture.h"
#include "topics/galton/view/board.h"

namespace monty::staged::galton {
namespace {

/// Every step of every path that ends at this node. Each line runs the whole length of the diamond that they fill.
void draw_ways_to(Canvas& canvas, const Board& board, int row, int rights, double width, Colour colour) {
  const int lefts = row - rights;
  for (int left = 0; left <= lefts; ++left)
    canvas.line(board.node(left, 0), board.node(left + rights, rights), width, colour);
  for (int right = 0; right <= rights; ++right)
    canvas.line(board.node(right, right), board.node(right + lefts, right), width, colour);
}

void draw_all_ways(Canvas& canvas, const Board& board) {
  const Colour colour = mixed(board_colour(canvas), board_ink(canvas), 0.22);
  const double width = std::min(1.5, board.drop() / 6);
  for (int row = 0; row < board.rows; ++row) {
    canvas.line(board.node(row, 0), board.node(board.rows, board.rows - row), width, colour);
    canvas.line(board.node(row, row), board.node(board.rows, row), width, colour);
  }
}

/// One of the paths to `bin`, with its steps spelt out if there is room.
void draw_one_path(Canvas& canvas, const Board& board, int bin, double progress) {
  const Colour colour = canvas.theme().accent;
  // Its rights are spread untidily, so that it does not pass for a special one.
  std::vector<int> order(board.rows);
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, untidiness);
  const auto rights_after = [&](int row) {
    return static_cast<int>(std::count_if(order.begin(), order.begin() + bin, [row](int each) { return each < row; }));
  };
  Point end = board.node(0, 0);
  for (int row = 0; row < board.rows && row < progress * board.rows; ++row) {
    const Point from = board.node(row, rights_after(row));
    const Point to = board.node(row + 1, rights_after(row + 1));
    end = between(from, to, std::min(1.0, progress * board.rows - row));
    canvas.line(from, end, std::clamp(board.drop() / 5, 2.0, 5.0), colour);
    if (board.drop() < 13) continue;
    const bool goes_right = to.x > from.x;
    const Point beside = between(from, to, 0.5) + Point{goes_right ? 15.0 : -15.0, -board.drop() * 0.12};
    label(canvas, goes_right ? trc("short for right", "R") : trc("short for left", "L"),
          Rect::around(beside, 20, board.drop()), {16, colour, Weight::bold, Align::centre});
  }
  const double size = std::clamp(board.drop() * 0.8, 8.0, 20.0);
  canvas.sprite(Sprite::built_in("marble"), Rect::around(end, size, size), {});
}

/// The size at which all the counts of a row fit side by side.
double count_size(const Canvas& canvas, const Board& board, int row) {
  const double width = canvas.measure(count_text(paths_to(row, row / 2)), {1, {}, Weight::bold});
  return std::min(18.0, (board.pitch() - 5) / width);
}

void draw_count(Canvas& canvas, Point node, double paths, double size, bool is_lit) {
  const TextStyle style{size, paint_or(canvas, dark_wood, canvas.theme().ink), Weight::bold, Align::centre};
  const std::string text = count_text(paths);
  const Rect pill = Rect::around(node, std::max(canvas.measure(text, style) + size * 0.4, size * 1.3), size * 1.3);
  canvas.fill(pill.inset(-1), paint_or(canvas, rgb(0x8a5a0c), canvas.theme().muted), size);
  canvas.fill(pill, is_lit ? paint_or(canvas, lamplight, rgb(0xd0d0d0)) : ivory, size);
  label(canvas, text, pill.inset(-2), style);
}

/// Pascal's triangle, on as many rows as can be read.
void draw_triangle(Canvas& canvas, Rect lining, int rows, int bin, double progress) {
  Board board(lining, std::min(rows, 20), 0);
  while (board.rows > 1 && (count_size(canvas, board, board.rows) < 10 || board.drop() < 14.5))
    board = Board(lining, board.rows - 1, 0);
  if (board.rows < rows) {
    paragraph(canvas, trn("The first {shown} of {count} row", "The first {shown} of {count} rows", rows, board.rows),
              {lining.x + 8, lining.y + 8, lining.width * 0.3, 36}, {14, board_ink(canvas), Weight::bold});
  }
  // The count under the pointer, or else the example, shows the two that it adds up.
  int lit_row = board.rows;
  int lit = std::clamp(bin * board.rows / rows, 0, board.rows);
  for (int row = 1; row <= board.rows; ++row) {
    for (int rights = 0; rights <= row; ++rights) {
      if (!canvas.is_hovered(Rect::around(board.node(row, rights), board.pitch(), board.drop()))) continue;
      lit_row = row;
      lit = rights;
    }
  }
  draw_all_ways(canvas, board);
  for (int from = std::max(lit - 1, 0); from <= std::min(lit, lit_row - 1) && progress == 1; ++from)
    canvas.line(board.node(lit_row - 1, from), board.node(lit_row, lit), 4, canvas.theme().accent);
  canvas.sprite(Sprite::built_in("funnel"), board.funnel, {});
  const double size = std::max(10.0, std::min(count_size(canvas, board, board.rows), board.drop() / 1.45));
  for (int row = 0; row <= board.rows; ++row) {
    for (int rights = 0; rights <= row; ++rights) {
      const bool is_lit = row == lit_row ? rights == lit : row == lit_row - 1 && (rights == lit || rights == lit - 1);
      if (row <= progress * board.rows) {
        draw_count(canvas, board.node(row, rights), paths_to(row, rights), size, is_lit && progress == 1);
      } else {
        canvas.disc(board.node(row, rights), board.peg_radius(), rgb(0x8a5a0c));
      }
    }
  }
}

void draw_bell(Canvas& canvas, Rect lining, int rows, double right, int bin, const Step& step) {
  const Board board(lining, rows, 0.36);
  const Theme& theme = canvas.theme();
  std::vector<double> chances(rows + 1);
  for (const auto& [value, chance] : step.exact.outcomes) chances.at(value.whole) = chance.value();
  const double tallest = std::ranges::max(chances);
  if (canvas.is_hovered(board.bins))
    bin = std::min(rows, static_cast<int>((canvas.surface().pointer->x - board.bins.x) / board.pitch()));
  draw_bins(canvas, board, bin);
  draw_all_ways(canvas, board);
  draw_ways_to(canvas, board, rows, bin, std::clamp(board.drop() / 6, 0.6, 3.0), theme.accent);
  draw_pegs(canvas, board, right);
  const double size = std::min(count_size(canvas, board, rows), board.bins.height / 5);
  const double chance_size = std::min(14.0, std::floor(board.pitch() / 3.4));
  const bool has_chances = chance_size >= 10 && board.bins.height > 90;
  const double room = board.bins.height - (size >= 10 ? size * 0.8 : 0) - (has_chances ? 22 : 4);
  for (int each = 0; each <= rows; ++each) {
    const Rect bar = board.bins.column(each, rows + 1)
                         .inset(board.pitch() > 6 ? board.pitch() * 0.12 : 0, 0)
                         .cut_bottom(room * chances[each] / tallest * eased(step.progress, 0.1, 0.9));
    canvas.fill(bar, mixed(theme.accent, board_colour(canvas), each == bin ? 0 : 0.45));
    if (size >= 10) draw_count(canvas, board.node(rows, each), paths_to(rows, each), size, each == bin);
    if (has_chances && step.progress == 1) {
      label(canvas, percent_label(chances[each], 1), Rect::around(bar.at(0.5, 0) - Point{0, 9}, board.pitch(), 16),
            {chance_size, board_ink(canvas), Weight::bold, Align::centre});
    }
  }
}

}  // namespace

double paths_to(int rows, int rights) {
  double paths = 1;
  for (int step = 1; step <= std::min(rights, rows - rights); ++step) paths = paths * (rows + 1 - step) / step;
  return paths;
}

std::string count_text(double paths) {
  return paths < 1e12 ? with_separators(static_cast<std::uint64_t>(paths)) : fmt::format("{:.1e}", paths);
}

void draw_paths(Canvas& canvas, Rect lining, int rows, double right, int bin, const Step& step) {
  if (step.number == 3) return draw_bell(canvas, lining, rows, right, bin, step);
  lining.cut_bottom(16);
  if (step.number == 2) return draw_triangle(canvas, lining, rows, bin, step.progress);
  const Board board(lining, rows, 0);
  draw_all_ways(canvas, board);
  draw_pegs(canvas, board, right);
  draw_one_path(canvas, board, bin, step.progress);
}

}  // namespace monty::staged::galton
