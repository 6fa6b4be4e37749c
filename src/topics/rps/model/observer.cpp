#include "topics/rps/model/observer.h"

#include <algorithm>

namespace monty::rps {
namespace {

/// The ways to see a throw as one symbol. From `their_turn` on, a view is the same wherever on the ring play happens
/// to be, so it learns a rule such as "step on after a loss" from every move at once.
enum View { their_move, my_move, both_moves, their_turn, my_turn, gap, gap_and_turn, view_count };

constexpr std::array<int, view_count> longest_counted{5, 6, 5, 3, 2, 2, 2};
constexpr std::array<int, lane_count> window_sizes{5, 10, 20, 100};
constexpr int longest_lag = 4;
constexpr int longest_beat = 16;
constexpr float simple_prior = 8;

void add_fading(MoveCounts& counts, Move played, int move_count) {
  // Leaving out what all moves have in common keeps the differences exact in a float, however long the match.
  float common = 1;
  for (Move move = 0; move < move_count; ++move) common = counts[move][0] > memory_span ? common : 0;
  for (Move move = 0; move < move_count; ++move) {
    counts[move] = counts[move] * Lanes{1, 0.99F, 0.95F, 0.8F} + Lanes{-common, trace, trace, trace};
  }
  counts[played] += 1;
}

ByMove<Lanes> even_chances(int move_count) {
  ByMove<Lanes> chances;
  std::fill_n(chances.begin(), move_count, in_every_lane(1 / static_cast<float>(move_count)));
  return chances;
}

/// Moves `chances` towards what a longer run's counts say, as if the old chances were worth `cases` cases.
/// Each lane of the chances reads the lane of the counts that `lanes` gives it.
template <int... lanes>
void refine(ByMove<Lanes>& chances, const MoveCounts& counts, Lanes cases, int move_count) {
  const Lanes seen = total(counts, move_count);
  const Lanes scale = 1 / (Lanes{seen[lanes]...} + cases);
  for (Move move = 0; move < move_count; ++move) {
    chances[move] = (Lanes{counts[move][lanes]...} + cases * chances[move]) * scale;
  }
}

}  // namespace

Observer::Observer(int move_count)
    : move_count_(move_count), after_lags_(2 * longest_lag * move_count), evidence_{move_count} {
  for (int view = 0; view < view_count; ++view) {
    const bool paired = view == both_moves || view == gap_and_turn;
    recalls_.emplace_back(move_count, paired ? move_count * move_count : move_count, longest_counted[view]);
  }
  gather();
}

void Observer::add(Pair moves) {
  const int n = move_count_;
  const Pair turns{steps(past_[0][theirs], moves[theirs], n), steps(past_[0][mine], moves[mine], n)};
  const int apart = steps(moves[theirs], moves[mine], n);
  const std::array<int, view_count> symbols{moves[theirs], moves[mine], moves[theirs] * n + moves[mine], turns[theirs],
                                            turns[mine],   apart,       apart * n + turns[theirs]};
  for (int view = 0; view < view_count; ++view) recalls_[view].add(symbols[view], view < their_turn ? moves : turns);
  for (int back = 0; back < std::min<std::int64_t>(longest_lag, throws_); ++back) {
    for (const Side side : {theirs, mine}) add_fading(after_lag(side, back), moves[mine], n);
  }
  past_.add(moves);
  ++throws_;
  for (const Side side : {theirs, mine}) count(side, turns[side]);
  for (Panel& panel : panels_) score(panel);
  gather();
}

void Observer::count(Side side, Move turn) {
  Totals& totals = totals_[side];
  add_fading(totals.moves, past_[0][side], move_count_);
  add_fading(totals.turns, turn, move_count_);
  totals.windows[past_[0][side]] += 1;
  for (int lane = 0; lane < lane_count; ++lane) {
    if (throws_ > window_sizes[lane]) totals.windows[past_[window_sizes[lane]][side]][lane] -= 1;
  }
}

void Observer::score(Panel& panel) const {
  Lanes* score = panel.scores.data();
  for (const Move guess : panel.guesses) {
    for (int turn = 0; turn < move_count_; ++turn, ++score) {
      const Result result = judge(stepped(guess, turn, move_count_), past_[0][panel.against], move_count_);
      *score = *score * Lanes{0.9999F, 0.98F, 0.9F, 0.6F} + (static_cast<float>(result) + trace);
    }
  }
}

MoveCounts& Observer::after_lag(Side side, int back) {
  return after_lags_[(2 * back + side) * move_count_ + past_[back][side]];
}

Move Observer::origin(int view, Side side) const { return view < their_turn ? 0 : past_[0][side]; }

void Observer::note(Move move, float prior, int circumstance, int circumstances) {
  evidence_.clues.emplace_back() = {move, prior, circumstance, circumstances};
}

void Observer::note_by_beat(Move move, int period) { note(move, 1, static_cast<int>(throws_ % period), period); }

void Observer::gather() {
  evidence_.clues.clear();
  evidence_.leanings.clear();
  evidence_.forecasts.clear();
  matchers_guesses_.clear();
  counters_guesses_.clear();

  note_reflexes();
  note_rhythms();
  for (const Side side : {theirs, mine}) {
    note_totals(side);
    for (int view = 0; view < view_count; ++view) {
      note_followers(view, side);
      note_longest_matches(view, side);
    }
  }
  for (int view = 0; view < view_count; ++view) note_their_chances(view);
  for (const View view : {my_move, both_moves}) note_my_chances(view);
  note_leaders(panels_[0], matchers_guesses_);
  note_leaders(panels_[1], matchers_guesses_);
  note_leaders(panels_[2], counters_guesses_);
}

/// Favourite moves, and answers to the last few throws.
void Observer::note_reflexes() {
  const int n = move_count_;
  const auto [their_last, my_last] = past_[0];
  const int result = 1 + static_cast<int>(judge(their_last, my_last, n));
  note(0, 2 * simple_prior);
  evidence_.lean_towards(0);
  for (const Move move : {0, their_last, my_last, stepped(their_last, my_last, n), steps(their_last, my_last, n),
                          steps(my_last, their_last, n)}) {
    note(move, 2 * simple_prior);
    note(move, simple_prior, result, 3);
    for (const int period : {2, 3}) note_by_beat(move, period);
  }
  for (const Side side : {theirs, mine}) {
    note(0, simple_prior, past_[0][side], n);
    note(0, simple_prior, past_[0][theirs] * n + past_[side == theirs ? 1 : 0][side], n * n);
  }
  // Sums of two of the last six moves.
  for (int i = 2; i < 6; ++i) {
    for (int j = 0; j < i; ++j) {
      const Move sum = stepped(past_[i / 2][i % 2], past_[j / 2][j % 2], n);
      for (const Move move : {sum, steps(sum, 0, n)}) note(move, 0.5F);
    }
  }
}

/// Cycles, and rules that reach back a fixed number of throws.
void Observer::note_rhythms() {
  for (int period = 4; period <= longest_beat; ++period) note_by_beat(0, period);
  for (const Side side : {theirs, mine}) {
    for (int back = 1; back < (side == theirs ? 24 : 10); ++back) note(past_[back][side]);
    for (int back = 0; back < 6; ++back) evidence_.lean_towards(past_[back][side]);
    for (const int period : {2, 3}) note_by_beat(past_[1][side], period);
    for (int back = 0; back < longest_lag; ++back) {
      evidence_.read(after_lag(side, back),
                     {.commonest = all_time, .best_reply = all_time, .leaning = all_time | long_term});
    }
  }
}

void Observer::note_totals(Side side) {
  const Totals& totals = totals_[side];
  const auto first = evidence_.clues.size();
  evidence_.read(totals.moves, {all_lanes, all_lanes, all_lanes, all_lanes});
  const auto last_ten = evidence_.clues.size() + 1;
  evidence_.read(totals.windows, {all_lanes, all_lanes, all_lanes});
  evidence_.read(totals.turns, {all_lanes, all_lanes, all_time, all_lanes}, past_[0][side]);
  for (const auto place : {first, last_ten}) matchers_guesses_.push_back(evidence_.clues[place].move);
  counters_guesses_.push_back(evidence_.clues[first].move);
}

/// Counts of my own moves are read the most ways, to find the very one that an opponent is using.
void Observer::note_followers(int view, Side side) {
  const bool usual = view == both_moves || view == (side == theirs ? their_move : my_move);
  int length = 0;
  for (const auto& found : recalls_[view].followers()) {
    ++length;
    Reading reading{.commonest = all_time | short_term, .best_reply = all_time};
    if (usual)
      reading = side == mine ? Reading{all_lanes, all_lanes, all_time, all_lanes} : Reading{all_lanes, 0, all_time};
    // The regression's time grows as the square of the number of leanings.
    if (length > 3) reading.leaning &= all_time;
    if (length <= 3 && view < their_turn) reading.leaning |= all_time;
    const auto first = evidence_.clues.size();
    evidence_.read(found.counts[side], reading, origin(view, side));
    if (usual && length <= 2) counters_guesses_.push_back(evidence_.clues[first].move);
  }
}

void Observer::note_longest_matches(int view, Side side) {
  for (const auto choice : {Recall::latest, Recall::earliest, Recall::within_100_throws}) {
    const Recall::Echo& echo = recalls_[view].longest(choice);
    note(stepped(origin(view, side), echo.next[side], move_count_), 3, echo.length > 0 ? 1 : 0, 2);
    if (view >= their_turn) return;
    if (choice != Recall::latest) continue;
    matchers_guesses_.push_back(echo.next[side]);
    evidence_.lean_towards(echo.next[side]);
  }
}

void Observer::note_their_chances(int view) {
  auto chances = even_chances(move_count_);
  for (const auto& found : recalls_[view].followers()) {
    refine<0, 0, 2, 1>(chances, found.counts[theirs], Lanes{15, 3, 4, 2}, move_count_);
    evidence_.forecast(chances, origin(view, theirs));
  }
}

/// As an opponent would reckon them who falls back on shorter runs when a long one is rare.
void Observer::note_my_chances(int view) {
  auto chances = even_chances(move_count_);
  const Lanes cases{0.001F, 0.5F, 3, 0.25F};
  refine<0, 0, 0, 1>(chances, totals_[mine].moves, cases, move_count_);
  for (const auto& found : recalls_[view].followers()) {
    refine<0, 0, 0, 1>(chances, found.counts[mine], cases, move_count_);
    evidence_.read(chances, {.commonest = all_lanes, .best_reply = all_lanes, .leaning = long_term});
  }
}

void Observer::note_leaders(Panel& panel, const std::vector<Move>& guesses) {
  panel.guesses = guesses;
  panel.scores.resize(guesses.size() * move_count_);
  const Lanes* score = panel.scores.data();
  Lanes best = *score;
  WholeLanes leader = WholeLanes{} + guesses.front();
  for (const Move guess : guesses) {
    for (int turn = 0; turn < move_count_; ++turn, ++score) {
      leader = *score > best ? stepped(guess, turn, move_count_) : leader;
      best = larger(best, *score);
    }
  }
  for (int lane = 0; lane < lane_count; ++lane) {
    note(leader[lane], simple_prior);
    evidence_.lean_towards(leader[lane]);
  }
}

}  // namespace monty::rps
