// Many games, counted fast, and any one of them replayed in full.
#pragma once

#include <cstdint>
#include <functional>

#include "core/history.h"
#include "core/random.h"
#include "core/tally.h"
#include "topics/doors/model/game.h"

namespace monty::doors {

/// Asking for the random strategy costs its coin, and changes no other count.
Job counting_job(const Rules& rules, Seed seed, bool with_random);

/// Names the very games that `counting_job` counts. Quickest when asked for them in ascending order.
class Replay {
 public:
  Replay(const Rules& rules, Seed seed);
  Game game(std::uint64_t index) { return deal_(index); }

 private:
  std::function<Game(std::uint64_t)> deal_;
};

struct Rates {
  Tally overall;      ///< Out of every game
  Tally given_offer;  ///< Out of the games with an offer
};

Rates rates(const Checkpoint& checkpoint, Strategy strategy);

}  // namespace monty::doors
