// A histogram of whole numbers as heaps of pieces on a set: chips or marbles.
#pragma once

#include <optional>
#include <string>

#include "activities/staged/stage.h"
#include "draw/charts/histogram.h"

namespace monty::staged {

struct Heaps {
  /// For the outcomes from `low` to `high`, where `most_pieces` fit on one heap.
  Heaps(const Moment& moment, int low, int high, double most_pieces);

  int size() const { return histogram.size(); }
  /// How many pieces are on a heap.
  double pieces(int heap) const { return static_cast<double>(histogram.columns.at(heap).count) / trials_a_piece; }

  Histogram histogram;
  /// 1 until the tallest heap has filled its room.
  double trials_a_piece = 1;
};

/// Translatable sentences for what a piece stands for.
struct PieceWords {
  std::string_view one;        ///< "Each chip is one roll"
  std::string_view about_one;  ///< "Each chip is about one roll"
  std::string_view more;       ///< "Each chip is about {number} rolls", where that may be 2.5
};

std::string worth_of_a_piece(const Heaps& heaps, const PieceWords& words);

/// How heaps are drawn.
struct Piling {
  double rise = 0;  ///< What one piece adds to the height
  int across = 1;   ///< Pieces in a layer
  Colour ink;
  Colour exact_ink;
};

/// Over heaps that stand in `area`: each share where it fits, and the histogram's overlays.
void draw_heap_marks(Canvas& canvas, Rect area, const Heaps& heaps, const Piling& piling);

/// Numbers equal columns from `first` up: all of them, or round ones. That of `lit` is on a plate.
void number_columns(Canvas& canvas, Rect row, int first, int count, Colour ink, std::optional<int> lit = {});

/// The first of the outcomes with the greatest chance.
const python::Solution::Outcome& likeliest(const python::Solution& exact);

}  // namespace monty::staged
