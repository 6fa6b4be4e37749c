#include "topics/galton/view/board.h"

#include "activities/simulate/heaps.h"
#include "core/messages.h"
#include "stage/props/furniture.h"
#include "stage/set.h"

namespace monty::staged::galton {
namespace {

constexpr double touchdown = 0.9;

/// How balls lie in a bin.
struct Packing {
  explicit Packing(const Board& board)
      : room(board.pitch() - std::min(4.0, board.pitch() * 0.12)),
        across(static_cast<int>(std::ceil(room / std::clamp(board.drop() * 1.15, 7.0, 22.0)))),
        size(room / across) {}

  /// What one ball adds to the height of a pile.
  double rise() const { return size / across; }
  bool shows_balls() const { return size >= 4; }

  Point place(const Board& board, int bin, int ball) const {
    // Each layer fills from the middle outwards.
    const int turn = ball % across;
    const int column = (across - 1) / 2 + (turn % 2 == 1 ? (turn + 1) / 2 : -turn / 2);
    const int layer = ball / across;
    const Point nudge = Point{untidiness(bin * 999 + ball), untidiness(bin * 999 + ball + 500)} * (size * 0.05);
    return board.bins.column(bin, board.rows + 1).at(0.5, 1) + nudge +
           Point{(column + 0.5) * size - room / 2, -(layer + 0.5) * size};
  }

  double room;
  int across;
  double size;
};

void draw_marble(Canvas& canvas, Point centre, double size) {
  canvas.sprite(Sprite::built_in("marble"), Rect::around(centre, size, size), {});
}

/// Where a trial's ball is: it hops off each peg, and falls ever faster to its place on the pile.
Point ball_at(const Board& board, const Trial& trial, double progress, double size, Point rest) {
  const Point above{0, -board.peg_radius() - size / 2};
  const double bounces = progress / strike(0, board.rows) - 1;
  const int row = std::min(static_cast<int>(std::floor(bounces)), board.rows);
  if (row < 0) return between(board.funnel.at(0.5, 0.5), board.node(0, 0) + above, std::pow(bounces + 1, 2));
  int rights = 0;
  for (int passed = 0; passed < row; ++passed) rights += trial.number(passed);
  const Point from = board.node(row, rights) + above;
  if (row == board.rows) {
    const double mouth = strike(row, board.rows);
    const double time = std::min(1.0, (progress - mouth) / (touchdown - mouth));
    return between(from, rest, time * (0.4 + 0.6 * time)) - Point{0, size * 0.8 * bounced(progress, touchdown, 0.98)};
  }
  const double time = bounces - row;
  const Point step = board.node(row + 1, rights + trial.number(row)) + above - from;
  return from + Point{step.x * time, step.y * time * (2.5 * time - 1.5)};
}

void draw_trail(Canvas& canvas, const Board& board, const Trial& trial, double progress, double size) {
  const double start = strike(0, board.rows);
  const double end = std::min(progress, strike(board.rows, board.rows) - 1e-9);
  if (end <= start) return;
  const double step = start / (board.rows > 30 ? 1 : 6);
  std::vector<Point> trail;
  for (int point = 0; start + point * step < end; ++point)
    trail.push_back(ball_at(board, trial, start + point * step, size, {}));
  trail.push_back(ball_at(board, trial, end, size, {}));
  canvas.path(trail, std::clamp(size * 0.22, 1.5, 3.0), mixed(board_colour(canvas), canvas.theme().accent, 0.8));
}

}  // namespace

Colour board_colour(const Canvas& canvas) {
  return paint_or(canvas, canvas.theme().scenery == &evening ? rgb(0x4d3524) : rgb(0xf7e6c4), canvas.theme().ground);
}

Colour board_ink(const Canvas& canvas) {
  return paint_or(canvas, canvas.theme().scenery == &evening ? ivory : dark_wood, canvas.theme().ink);
}

Board::Board(Rect lining, int peg_rows, double for_bins) : rows(peg_rows) {
  const double height = lining.height;
  numbers = lining.cut_bottom(for_bins > 0 ? std::clamp(height * 0.07, 16.0, 24.0) : 0).inset(6, 0);
  funnel = lining.cut_top(height * 0.085, height * 0.05).fitted(Sprite::built_in("funnel").aspect());
  bins = lining.cut_bottom(height * for_bins).inset(6, 0);
  pegs = lining;
}

void draw_pegs(Canvas& canvas, const Board& board, double right) {
  const Colour edge = paint_or(canvas, rgb(0x8a5a0c), canvas.theme().ink);
  const double radius = board.peg_radius();
  const Point cap = direction((right - 0.5) * 1.5) * (radius * 2);
  canvas.sprite(Sprite::built_in("funnel"), board.funnel, {});
  for (int row = 0; row < board.rows; ++row) {
    // So many pegs would merge, and cost a frame.
    if (board.rows > 48) {
      canvas.line(board.node(row, 0), board.node(row, row), board.drop() * 0.3, mixed(board_colour(canvas), edge, 0.6));
      continue;
    }
    for (int rights = 0; rights <= row; ++rights) {
      const Point peg = board.node(row, rights);
      const bool is_large = radius > 2 && has_scenery(canvas);
      if (is_large) canvas.line(peg, peg + Point{0.7, 1} * radius, radius * 1.7, {40, 16, 0, 45});
      canvas.disc(peg, radius, is_large ? edge : board_ink(canvas));
      if (is_large) canvas.disc(peg - Point{0.1, 0.1} * radius, radius * 0.7, lamplight);
      const Point top = peg - Point{0, radius};
      if (right != 0.5 && radius > 1.5) canvas.line(top - cap, top + cap, radius * 0.6, board_ink(canvas));
    }
  }
}

void draw_bins(Canvas& canvas, const Board& board, std::optional<int> lit) {
  const Colour wood = paint_or(canvas, rgb(0xb9794a), canvas.theme().line);
  if (has_scenery(canvas)) {
    fill_flat(canvas, board.bins, mixed(board_colour(canvas), ivory, canvas.theme().scenery == &evening ? 0.08 : 0.55));
    fill_flat(canvas, board.numbers.inset(-6, 0), rgb(0x6b3d1e));
  }
  const double thickness = std::min(3.0, board.pitch() * 0.1);
  for (int wall = 0; wall <= board.rows + 1 && board.pitch() > 6; ++wall) {
    const double x = board.bins.x + wall * board.pitch();
    canvas.fill({x - thickness / 2, board.bins.y, thickness, board.bins.height}, wood, thickness / 2);
  }
  if (!has_scenery(canvas)) canvas.line(board.bins.at(0, 1), board.bins.at(1, 1), 1, canvas.theme().muted);
  number_columns(canvas, board.numbers, 0, board.rows + 1, paint_or(canvas, ivory, canvas.theme().ink), lit);
}

std::string draw_balls(Canvas& canvas, const Board& board, double right, const Moment& moment) {
  const Packing packing(board);
  const double size = packing.shows_balls() ? packing.size : 5;
  Rect piles = board.bins;
  piles.cut_top(std::min(18 + size / 2, piles.height * 0.3));
  const Heaps heaps(moment, 0, board.rows, piles.height / packing.rise());
  const Trial* trial = moment.trial();
  const bool is_streaming = moment.is_running && !moment.is_close_up;
  const bool follows_one = trial != nullptr && !is_streaming;
  const auto bin_of = [](const Trial& ball) { return static_cast<int>(ball.outcome.whole); };
  const auto balls_in = [&](int bin) { return static_cast<int>(std::lround(heaps.pieces(bin))); };

  draw_bins(canvas, board,
            follows_one && moment.progress() >= touchdown ? std::optional(bin_of(*trial)) : std::nullopt);
  for (int bin = 0; bin <= board.rows; ++bin) {
    if (!packing.shows_balls()) {
      canvas.fill(board.bins.column(bin, board.rows + 1).cut_bottom(heaps.pieces(bin) * packing.rise()),
                  canvas.theme().accent);
      continue;
    }
    for (int ball = 0; ball < balls_in(bin); ++ball) draw_marble(canvas, packing.place(board, bin, ball), size);
  }

  const auto draw_falling = [&](const Trial& ball, double progress) {
    const Point rest = packing.place(board, bin_of(ball), balls_in(bin_of(ball)));
    draw_marble(canvas, ball_at(board, ball, progress, size, rest), size);
  };
  if (follows_one) draw_trail(canvas, board, *trial, moment.progress(), size);
  if (trial == nullptr) draw_marble(canvas, board.funnel.at(0.5, 1) + Point{0, size * 0.1}, size);
  if (follows_one && moment.progress() < 1) draw_falling(*trial, moment.progress());
  if (is_streaming && !moment.view.calm) {
    // The trials to come are already on their way, one behind another.
    const std::uint64_t stream = std::clamp<std::uint64_t>(moment.done, 4, 24);
    for (std::uint64_t ahead = 0; ahead < stream && moment.done + ahead < moment.total; ++ahead) {
      const double behind = (static_cast<double>(ahead) + 1 - moment.acted) / static_cast<double>(stream);
      draw_falling(moment.trials.at(moment.done + ahead), touchdown * (1 - behind));
    }
  }
  draw_pegs(canvas, board, right);
  const Colour exact_ink = canvas.theme().scenery == &evening ? lamplight : rgb(0xc2361a);
  draw_heap_marks(canvas, piles, heaps,
                  {packing.rise(), packing.across, board_ink(canvas), paint_or(canvas, exact_ink, canvas.theme().ink)});
  if (!packing.shows_balls() || heaps.trials_a_piece <= 1) return {};
  return worth_of_a_piece(heaps,
                          {translatable("Each marble is one ball"), translatable("Each marble is about one ball"),
                           translatable("Each marble is about {number} balls")});
}

}  // namespace monty::staged::galton
