// The steps of one game, done as a person would do them, with all chance taken from a `Luck`.
#pragma once

#include <optional>
#include <vector>

#include "topics/doors/model/game.h"
#include "topics/doors/model/luck.h"

namespace monty::doors {

/// Ascending.
template <typename Test>
std::vector<int> doors_where(const Rules& rules, Test test) {
  std::vector<int> doors;
  doors.reserve(rules.doors);
  for (int door = 0; door < rules.doors; ++door) {
    if (test(door)) doors.push_back(door);
  }
  return doors;
}

/// The goats that a host may open: all but the pick.
std::vector<int> spare_goats(const Rules& rules, const Game& game);
/// Whether the host opens anything at all.
bool host_opens_doors(Host host, bool pick_is_car);

std::vector<int> place_cars(const Rules& rules, Luck& luck);
/// The doors that the host opens, given the game's cars and pick.
std::vector<int> host_choice(const Rules& rules, const Game& game, Luck& luck);
/// Opens these doors, which settles the outcome, and at an offer draws the door that switching leads to.
void open_doors(const Rules& rules, Game& game, std::vector<int> opened, Luck& luck);

/// As much of a game as decides who wins. The cost of knowing it does not grow with the doors.
struct Outline {
  int pick = 0;
  bool pick_is_car = false;
  bool offer = true;
  bool switch_wins = false;  ///< If there is an offer
  std::optional<int> car;    ///< A single car's door, where that is settled too
};

/// One of the games with this outline, each as likely as the rules make it. `host_luck` chooses the goats to open.
Game fill_in(const Rules& rules, const Outline& outline, Luck& luck, Luck& host_luck);

}  // namespace monty::doors
