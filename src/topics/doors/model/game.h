// One game, written out in full: what the window acts out and the log lists.
#pragma once

#include <vector>

#include "topics/doors/model/rules.h"

namespace monty::doors {

enum class Outcome {
  offer,      ///< The host showed only goats and offered the switch
  no_offer,   ///< The host opened nothing, and the pick stands
  car_shown,  ///< The host showed a car: the game is void, and nobody wins
};

struct Game {
  std::vector<int> cars;  ///< Ascending
  int pick = 0;
  std::vector<int> opened;  ///< Ascending
  Outcome outcome = Outcome::offer;
  int other = -1;              ///< At an offer, the closed door that switching leads to
  bool coin_switches = false;  ///< Whether the random strategy takes the offer

  bool has_car(int door) const;
  bool is_opened(int door) const;
  /// The door a strategy ends on: the pick, unless there is an offer and it takes it.
  int final_door(Strategy strategy) const;
  bool wins(Strategy strategy) const;
};

}  // namespace monty::doors
