// A person playing game after game. The window and the terminal both drive this.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/random.h"
#include "core/tally.h"
#include "topics/doors/model/game.h"
#include "topics/doors/model/staging.h"

namespace monty::doors {

struct Score {
  Tally switched;
  Tally stayed;
  Tally no_offer;             ///< Games in which the pick had to stand
  std::uint64_t spoiled = 0;  ///< Games in which the host showed a car
};

class Session {
 public:
  enum class Phase { picking, choosing, finished };

  Session(Rules rules, Seed seed, Staging staging = {});

  /// Picks a door, first starting the next game if this one is finished. With no offer the game finishes at once.
  /// Throws `InputError`, changing nothing, when the door does not exist, a choice is due, or the staging forbids it.
  void pick(int door);
  /// Answers the offer. Throws `InputError` when there is none.
  void choose(bool switches);
  /// Starts the next game once this one is finished.
  void play_again();

  const Rules& rules() const { return rules_; }
  Phase phase() const { return phase_; }
  /// While picking, only the cars are placed.
  const Game& game() const { return game_; }
  /// Once finished: what the player did, counting a pick that had to stand as staying.
  Strategy strategy() const { return strategy_; }
  /// Finished games only.
  const Score& score() const { return score_; }

 private:
  void finish(Strategy strategy);

  Rules rules_;
  Seed seed_;
  Staging staging_;
  std::uint64_t number_ = 0;  ///< Of this game
  StreamLuck luck_;           ///< A stream to each game, so that no game depends on how those before it were played
  Phase phase_ = Phase::picking;
  Game game_;
  Strategy strategy_ = Strategy::stay;
  Score score_;
};

/// "Door 3", "Doors 2 and 4", or "98 doors".
std::string name_doors(const std::vector<int>& doors);
/// "Pick a Door, any Door!"
std::string invitation();
/// "You selected Door 1. Monty Hall opens Door 3 and reveals a goat." Many doors are counted, not listed.
std::string tell_opening(const Game& game);
/// "Do you want to switch to Door 2?"
std::string tell_offer(const Game& game);
/// "Congratulations! You won a goat!", or that the game is void.
std::string tell_result(const Game& game, Strategy strategy);

}  // namespace monty::doors
