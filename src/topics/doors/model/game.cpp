#include "topics/doors/model/game.h"

#include <algorithm>

namespace monty::doors {

bool Game::has_car(int door) const { return std::ranges::binary_search(cars, door); }

bool Game::is_opened(int door) const { return std::ranges::binary_search(opened, door); }

int Game::final_door(Strategy strategy) const {
  const bool switches = strategy == Strategy::switch_door || (strategy == Strategy::random && coin_switches);
  return outcome == Outcome::offer && switches ? other : pick;
}

bool Game::wins(Strategy strategy) const { return outcome != Outcome::car_shown && has_car(final_door(strategy)); }

}  // namespace monty::doors
