#include "topics/rps/model/match.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "core/messages.h"
#include "core/tally.h"
#include "core/text.h"

namespace monty::rps {
namespace {

/// A match that can be asked for any stretch of its throws. Going back means playing again from the start.
class Replay {
 public:
  Replay(Pairing players, const Moves& moves, Seed seed)
      : players_(players), moves_(moves), seed_(seed), match_(players, moves, seed) {}

  Counts count(std::uint64_t first, std::uint64_t last) {
    if (first < played_) {
      match_ = Match(players_, moves_, seed_);
      played_ = 0;
    }
    Score score;
    for (; played_ < last; ++played_) {
      const Result result = match_.next().result;
      if (played_ >= first) score.add(result);
    }
    return {{"wins", score.wins}, {"ties", score.ties}, {"losses", score.losses}};
  }

 private:
  Pairing players_;
  Moves moves_;
  Seed seed_;
  Match match_;
  std::uint64_t played_ = 0;
};

}  // namespace

std::string canonical_players(std::string_view text) { return lower(join(split(text, ','), ",")); }

PlayerKind read_opponent(const Settings& settings) {
  return static_cast<PlayerKind>(settings.choice(setting::opponent));
}

Pairing read_players(const Settings& settings) {
  const auto given = split(settings.text(setting::players), ',');
  if (given.size() != 2) settings.refuse(setting::players, tr("not two players; name two, such as learner,rotate"));
  const auto known = setting::players.choices.keys();
  const auto kind = [&](const std::string& typed) {
    const auto found = std::ranges::find(known, lower(typed));
    if (found == known.end()) {
      settings.refuse(setting::players, tr("{name} is not known; use {choices}", quote(typed), or_list(known)));
    }
    return static_cast<PlayerKind>(found - known.begin());
  };
  return {kind(given[0]), kind(given[1])};
}

Duel::Duel(PlayerKind opponent, const Moves& moves, Seed seed)
    : opponent_(make_player(opponent, moves, Stream(seed, Purpose::second_player))),
      move_count_(moves.size()),
      sealed_(opponent_->choose()) {}

Throw Duel::play(Move yours) {
  if (yours < 0 || yours >= move_count_) throw std::out_of_range("no such move in this game");
  opponent_->learn(sealed_, yours);
  const Move computers = std::exchange(sealed_, opponent_->choose());
  const Result result = judge(yours, computers, move_count_);
  score_.add(result);
  return {yours, computers, result};
}

Match::Match(Pairing players, const Moves& moves, Seed seed)
    : first_(make_player(players[0], moves, Stream(seed, Purpose::first_player))),
      against_second_(players[1], moves, seed) {}

Throw Match::next() {
  const Throw thrown = against_second_.play(first_->choose());
  first_->learn(thrown.first, thrown.second);
  return thrown;
}

Job counting_job(Pairing players, const Moves& moves, Seed seed) {
  return {.count = [replay = std::make_shared<Replay>(players, moves, seed)](
                       std::uint64_t first, std::uint64_t last) { return replay->count(first, last); },
          .in_order = true};
}

Score score(const Checkpoint& checkpoint) {
  return {checkpoint.counts["wins"], checkpoint.counts["ties"], checkpoint.counts["losses"]};
}

double reach_of_luck(std::uint64_t throws, int move_count) {
  // A throw adds 1 or −1 unless it is a tie, so its variance is the chance of no tie.
  return z_95 * std::sqrt(static_cast<double>(throws) * (move_count - 1) / move_count);
}

}  // namespace monty::rps
