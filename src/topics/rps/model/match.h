// A person against a player, and two players against each other.
#pragma once

#include <array>
#include <cstdint>

#include "core/history.h"
#include "core/messages.h"
#include "topics/rps/model/player.h"

namespace monty::rps {

std::string canonical_players(std::string_view text);

namespace setting {

inline constexpr Setting opponent{.name = "opponent",
                                  .label = translatable("Opponent"),
                                  .kind = Setting::Kind::choice,
                                  .fallback = "random",
                                  .help = translatable("Who you play against"),
                                  .choices = player_kinds,
                                  .in_sight = true};
inline constexpr Setting players{.name = "players",
                                 .label = translatable("Players"),
                                 .fallback = "learner,rotate",
                                 .help = translatable("The two players, with a comma between"),
                                 .choices = player_kinds,
                                 .widget = Setting::Widget::menus,
                                 .in_sight = true,
                                 .canonical = canonical_players};
inline constexpr Setting rounds{"rounds", "Rounds", Setting::Kind::count, "1", "How many rounds", 1, most_trials};
inline constexpr Setting trials = monty::setting::trials(translatable("Throws"), "1,000");

}  // namespace setting

using Pairing = std::array<PlayerKind, 2>;

PlayerKind read_opponent(const Settings& settings);
Pairing read_players(const Settings& settings);

/// From the side of the person, or of the first player.
struct Score {
  std::uint64_t wins = 0;
  std::uint64_t ties = 0;
  std::uint64_t losses = 0;

  void add(Result result) { ++(result == Result::win ? wins : result == Result::tie ? ties : losses); }
  std::uint64_t throws() const { return wins + ties + losses; }
  std::int64_t net() const { return static_cast<std::int64_t>(wins - losses); }
  bool operator==(const Score&) const = default;
};

struct Throw {
  Move first = 0;
  Move second = 0;
  Result result = Result::tie;  ///< For the first
};

/// A person against the computer, whose move is sealed before `play` is called.
class Duel {
 public:
  Duel(PlayerKind opponent, const Moves& moves, Seed seed);

  Throw play(Move yours);
  const Score& score() const { return score_; }
  std::string remark(const Moves& moves) const { return opponent_->remark(moves); }

 private:
  std::unique_ptr<Player> opponent_;
  int move_count_;
  Move sealed_;
  Score score_;
};

/// Two players, throw by throw: the very throws that `counting_job` counts.
class Match {
 public:
  Match(Pairing players, const Moves& moves, Seed seed);

  Throw next();

 private:
  std::unique_ptr<Player> first_;
  Duel against_second_;
};

/// Counts the first player's wins, ties and losses.
Job counting_job(Pairing players, const Moves& moves, Seed seed);
Score score(const Checkpoint& checkpoint);

/// Luck alone keeps wins − losses within this distance of 0, 95% of the time.
double reach_of_luck(std::uint64_t throws, int move_count);

}  // namespace monty::rps
