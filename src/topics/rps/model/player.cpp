#include "topics/rps/model/player.h"

#include <algorithm>
#include <array>

#include "core/messages.h"
#include "core/text.h"
#include "topics/rps/model/learner.h"

namespace monty::rps {
namespace {

class Random : public Player {
 public:
  Random(int move_count, Stream luck) : move_count_(move_count), luck_(luck) {}

  Move choose() override { return static_cast<Move>(luck_.below(move_count_)); }
  void learn(Move /*mine*/, Move /*theirs*/) override {}

 private:
  int move_count_;
  Stream luck_;
};

class Cycle : public Player {
 public:
  explicit Cycle(std::vector<Move> moves) : moves_(std::move(moves)) {}

  Move choose() override { return moves_[place_]; }
  void learn(Move /*mine*/, Move /*theirs*/) override { place_ = (place_ + 1) % moves_.size(); }

 private:
  std::vector<Move> moves_;
  std::size_t place_ = 0;
};

class Copy : public Player {
 public:
  Copy(int move_count, Stream luck) : next_(static_cast<Move>(luck.below(move_count))) {}

  Move choose() override { return next_; }
  void learn(Move /*mine*/, Move theirs) override { next_ = theirs; }

 private:
  Move next_;
};

/// Counters the move it has counted most: over the whole match, or after the move that the other side just played.
class Counting : public Player {
 public:
  Counting(int move_count, bool by_last_move, Stream luck)
      : move_count_(move_count),
        by_last_move_(by_last_move),
        luck_(luck),
        counts_(move_count + 1, std::vector<std::uint64_t>(move_count)) {}

  Move choose() override {
    const auto& seen = counts_[row_];
    const auto likeliest = std::ranges::max_element(seen);
    if (*likeliest == 0) return static_cast<Move>(luck_.below(move_count_));
    return counter(static_cast<Move>(likeliest - seen.begin()), move_count_);
  }

  void learn(Move /*mine*/, Move theirs) override {
    ++counts_[row_][theirs];
    if (by_last_move_) row_ = theirs + 1;
  }

 private:
  int move_count_;
  bool by_last_move_;
  Stream luck_;
  std::vector<std::vector<std::uint64_t>> counts_;
  int row_ = 0;
};

Move rock_or_first(const Moves& moves) {
  const auto rock = std::ranges::find(moves.menu(), "rock", [&](Move move) { return lower(moves.name(move)); });
  return rock == moves.menu().end() ? moves.menu().front() : *rock;
}

}  // namespace

std::string name(PlayerKind kind) { return std::string(player_kinds.at(static_cast<std::size_t>(kind)).key); }

std::string title(PlayerKind kind) { return translated(player_kinds.at(static_cast<std::size_t>(kind)).label); }

std::unique_ptr<Player> make_player(PlayerKind kind, const Moves& moves, Stream luck) {
  switch (kind) {
    case PlayerKind::rock: return std::make_unique<Cycle>(std::vector{rock_or_first(moves)});
    case PlayerKind::rotate: return std::make_unique<Cycle>(moves.menu());
    case PlayerKind::copy: return std::make_unique<Copy>(moves.size(), luck);
    case PlayerKind::frequency:
    case PlayerKind::markov: return std::make_unique<Counting>(moves.size(), kind == PlayerKind::markov, luck);
    case PlayerKind::learner: return make_learner(moves.size(), luck);
    case PlayerKind::random: break;
  }
  return std::make_unique<Random>(moves.size(), luck);
}

}  // namespace monty::rps
