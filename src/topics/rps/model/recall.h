// The learner's memory: when did the match last look as it does now, and what did each side play next?
#pragma once

#include <cstdint>
#include <vector>

#include "topics/rps/model/lanes.h"

namespace monty::rps {

enum Side { theirs, mine };
/// A move for each `Side`.
using Pair = std::array<Move, 2>;
/// How often each move was played, from a lane that forgets nothing to one that heeds little but the latest.
using MoveCounts = ByMove<Lanes>;

/// No throw further back is looked at, which bounds the learner's time and memory.
inline constexpr int memory_span = 1024;

template <typename Value>
class Recent {
 public:
  void add(const Value& value) { values_[newest_ = (newest_ + memory_span - 1) % memory_span] = value; }
  /// The newest is 0 back.
  const Value& operator[](int back) const { return values_[(newest_ + back) % memory_span]; }

 private:
  std::array<Value, memory_span> values_{};
  unsigned newest_ = 0;
};

/// Sees each throw as one symbol, and finds the earlier runs of symbols that match the latest.
class Recall {
 public:
  struct Followers {
    int cases = 0;
    std::array<MoveCounts, 2> counts{};
  };
  struct Echo {
    int length = 0;
    Pair next{};
  };
  /// Which of the longest matches.
  enum Choice { latest, earliest, within_100_throws };

  Recall(int move_count, int symbol_count, int longest_counted);

  void add(int symbol, Pair moves);
  /// What followed the matches of at least 1, 2, … symbols.
  const std::vector<Followers>& followers() const { return followers_; }
  const Echo& longest(Choice choice) const { return longest_[choice]; }

 private:
  struct Entry {
    int symbol = -1;
    int gap = 0;  ///< Back to the same symbol
    Pair moves{};
  };

  void look_back();

  int move_count_;
  std::int64_t now_ = 0;
  Recent<Entry> entries_;
  std::vector<std::int64_t> last_seen_;  ///< By symbol
  std::vector<int> lengths_;             ///< Of the match that ends so many throws back, when there last was one
  std::vector<Followers> followers_;
  std::array<Echo, 3> longest_{};
};

}  // namespace monty::rps
