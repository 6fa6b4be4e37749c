// A Galton board: a funnel over a triangle of pegs, and a bin for each number of steps to the right.
#pragma once

#include "activities/staged/stage.h"

namespace monty::staged::galton {

/// The bins are judged in thirds, by where the mean falls. One row has no middle.
inline bool piles_in_middle(int rows, double right) { return rows > 1 && right >= 1.0 / 3 && right <= 2.0 / 3; }

inline constexpr double board_aspect = 1.7;

Colour board_colour(const Canvas& canvas);
/// For words and marks on the board.
Colour board_ink(const Canvas& canvas);

struct Board {
  /// Lays a board out on a case's lining, with this share of the height for the bins.
  Board(Rect lining, int peg_rows, double for_bins);

  /// Between pegs, and between rows.
  double pitch() const { return bins.width / (rows + 1); }
  double drop() const { return pegs.height / rows; }
  double peg_radius() const { return std::clamp(std::min(pitch() * 0.1, drop() * 0.22), 0.8, 6.0); }
  /// The peg that a ball meets after `row` bounces, `rights` of them to the right. After the last it is a bin's mouth.
  Point node(int row, int rights) const {
    return pegs.at(0.5, 0) + Point{(rights - row / 2.0) * pitch(), row * drop()};
  }

  int rows;
  Rect funnel;
  Rect pegs;
  Rect bins;
  Rect numbers;  ///< Under the bins
};

/// Each peg has a cap that tips towards the likelier side.
void draw_pegs(Canvas& canvas, const Board& board, double right);
void draw_bins(Canvas& canvas, const Board& board, std::optional<int> lit);

/// The whole board, with the balls that have landed and those on their way. Returns what one in the bins is worth.
std::string draw_balls(Canvas& canvas, const Board& board, double right, const Moment& moment);

/// The progress of a trial at which its ball strikes this row. The row after the last is the mouth of the bin.
inline double strike(int row, int rows) { return 0.8 * (row + 1) / (rows + 1); }

}  // namespace monty::staged::galton
