// Watches a match and turns it into evidence: the other side's habits, and what they could have noticed of ours.
#pragma once

#include "topics/rps/model/evidence.h"

namespace monty::rps {

class Observer {
 public:
  explicit Observer(int move_count);

  void add(Pair moves);
  /// For the next throw.
  const Evidence& evidence() const { return evidence_; }

 private:
  /// Backs whichever of some clues, turned any way round the ring, has lately done best against one side's moves.
  /// Against our own moves it plays as an opponent who second-guesses us would.
  struct Panel {
    Side against = mine;
    std::vector<Move> guesses;
    std::vector<Lanes> scores;  ///< By guess, then by turn
  };

  struct Totals {
    MoveCounts moves{};
    MoveCounts turns{};  ///< Steps round the ring from the move before
    MoveCounts windows{};
  };

  void count(Side side, Move turn);
  void score(Panel& panel) const;
  MoveCounts& after_lag(Side side, int back);

  void gather();
  void note_reflexes();
  void note_rhythms();
  void note_totals(Side side);
  void note_followers(int view, Side side);
  void note_longest_matches(int view, Side side);
  void note_their_chances(int view);
  void note_my_chances(int view);
  void note_leaders(Panel& panel, const std::vector<Move>& guesses);
  void note(Move move, float prior = 1, int circumstance = 0, int circumstances = 1);
  void note_by_beat(Move move, int period);
  Move origin(int view, Side side) const;

  int move_count_;
  std::int64_t throws_ = 0;
  Recent<Pair> past_;
  std::vector<Recall> recalls_;  ///< By view
  std::array<Totals, 2> totals_;
  std::vector<MoveCounts> after_lags_;  ///< My moves, by what one side played some throws before
  std::array<Panel, 3> panels_{{{theirs}, {mine}, {mine}}};
  std::vector<Move> matchers_guesses_;
  std::vector<Move> counters_guesses_;
  Evidence evidence_;
};

}  // namespace monty::rps
