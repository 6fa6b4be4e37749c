#include "experiments/rps/learner.h"

#include <algorithm>

#include "experiments/rps/habits.h"

namespace monty::rps {
namespace {

/// Counters what has lately followed the last pair of moves.
class Learner : public Player {
 public:
  Learner(int move_count, Stream luck)
      : move_count_(move_count),
        luck_(luck),
        habits_(move_count),
        followers_(move_count * move_count, std::vector<double>(move_count)) {}

  Move choose() override {
    const auto& seen = followers_[context_];
    const auto likeliest = std::ranges::max_element(seen);
    if (*likeliest == 0) return static_cast<Move>(luck_.below(move_count_));
    return counter(static_cast<Move>(likeliest - seen.begin()), move_count_);
  }

  void learn(Move mine, Move theirs) override {
    habits_.add(theirs, mine);
    for (double& count : followers_[context_]) count = count * 0.9 + 0.01;
    ++followers_[context_][theirs];
    context_ = mine * move_count_ + theirs;
  }

  std::string remark(const Moves& moves) const override {
    return habits_.strongest(moves).value_or("No habit spotted yet.");
  }

 private:
  int move_count_;
  Stream luck_;
  Habits habits_;
  std::vector<std::vector<double>> followers_;
  int context_ = 0;
};

}  // namespace

std::unique_ptr<Player> make_learner(int move_count, Stream luck) {
  return std::make_unique<Learner>(move_count, luck);
}

}  // namespace monty::rps
