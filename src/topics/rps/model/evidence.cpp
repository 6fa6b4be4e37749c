#include "topics/rps/model/evidence.h"

#include <cmath>

namespace monty::rps {
namespace {

bool holds(LaneSet lanes, int lane) { return (lanes >> lane & 1U) != 0; }

/// A clue from the first of the largest values. Players break ties in their own ways, so each tie is a circumstance:
/// with three moves there are just four.
void add_peaks(Evidence& evidence, const ByMove<Lanes>& values, float sign, LaneSet lanes, Move origin) {
  constexpr int kinds_of_tie = 4;
  if (lanes == 0) return;
  Lanes most = sign * values[0];
  WholeLanes first{};
  WholeLanes tied{};
  for (Move move = 1; move < evidence.move_count; ++move) {
    const Lanes value = sign * values[move];
    first = value > most ? move : first;
    tied = value > most ? 0 : value == most ? tied + move : tied;
    most = larger(most, value);
  }
  const WholeLanes tie = tied == 0 ? 0 : 1 + ((tied + 2 * first) & (kinds_of_tie - 1));
  for (int lane = 0; lane < lane_count; ++lane) {
    if (!holds(lanes, lane)) continue;
    evidence.clues.emplace_back() = {stepped(origin, first[lane], evidence.move_count), 1, tie[lane], 1 + kinds_of_tie};
  }
}

/// Scaled to much the same size whatever the counts, since an opponent acts on a small lead as on a large one.
void add_leanings(Evidence& evidence, const MoveCounts& counts, LaneSet lanes, Move origin) {
  if (lanes == 0) return;
  const int move_count = evidence.move_count;
  const Lanes mean = total(counts, move_count) / static_cast<float>(move_count);
  Lanes squares = in_every_lane(1);
  for (Move move = 0; move < move_count; ++move) squares += (counts[move] - mean) * (counts[move] - mean);
  for (int lane = 0; lane < lane_count; ++lane) {
    if (!holds(lanes, lane)) continue;
    const float scale = 0.7F / std::sqrt(squares[lane]);
    for (Move move = 0; move < move_count; ++move) {
      evidence.leanings.push_back((counts[steps(origin, move, move_count)][lane] - mean[lane]) * scale);
    }
  }
}

}  // namespace

void Evidence::read(const MoveCounts& counts, Reading reading, Move origin) {
  add_peaks(*this, counts, 1, reading.commonest, origin);
  add_peaks(*this, counts, -1, reading.rarest, origin);
  if (reading.best_reply != 0) {
    add_peaks(*this, payoffs_against(counts.data(), move_count), 1, reading.best_reply, origin);
  }
  add_leanings(*this, counts, reading.leaning, origin);
}

void Evidence::lean_towards(Move move) {
  const float rest = -0.5F / static_cast<float>(move_count);
  for (Move other = 0; other < move_count; ++other) leanings.push_back(other == move ? rest + 0.5F : rest);
}

void Evidence::forecast(const ByMove<Lanes>& chances, Move origin) {
  for (Move move = 0; move < move_count; ++move) forecasts.push_back(chances[steps(origin, move, move_count)]);
}

}  // namespace monty::rps
