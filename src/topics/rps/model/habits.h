// What the learner can tell a person about their play: exact counts, and only those that chance does not explain.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "topics/rps/model/moves.h"

namespace monty::rps {

class Habits {
 public:
  explicit Habits(int move_count);

  void add(Move yours, Move computers);
  /// The habit that chance explains least, as a sentence to the person. Nothing if chance could explain them all.
  std::optional<std::string> strongest(const Moves& moves) const;

 private:
  /// How often each response came on one kind of occasion.
  struct Record {
    std::uint64_t occasions = 0;
    std::vector<std::uint64_t> done;
    std::vector<std::uint64_t> done_by_switching;
  };

  int move_count_;
  std::vector<Record> records_;
  std::vector<Move> your_latest_;  ///< Newest first
  Move computers_last_ = 0;
};

}  // namespace monty::rps
