// The exact chances, as fractions.
#pragma once

#include <optional>
#include <vector>

#include "topics/doors/model/game.h"

namespace monty::doors {

/// Under every host, who wins depends only on whether the pick is a car and on these chances once that is known.
struct Prospects {
  Fraction offer;
  Fraction switch_wins;  ///< Given the offer
};

Prospects prospects(const Rules& rules, bool pick_is_car);
Fraction chance_pick_is_car(const Rules& rules);
/// That this door hides a car, before anything is opened.
Fraction chance_of_car(const Rules& rules, int door);

struct ExactRates {
  Fraction overall;
  std::optional<Fraction> given_offer;  ///< Nothing when there is never an offer
};

ExactRates exact_rates(const Rules& rules, Strategy strategy);
Fraction chance_of_offer(const Rules& rules);

struct OpenedCase {
  std::vector<int> opened;
  Fraction chance;  ///< Of an offer with these doors open, out of all games
  Fraction switch_wins;
  Fraction stay_wins;
};

/// Each set of doors that can be open at an offer, ascending. Empty without a fixed pick, or past 8 doors.
std::vector<OpenedCase> by_opened(const Rules& rules);

/// The chance that this host, given the game's cars and pick, does what the game's host did: the evidence about who
/// he is.
Fraction chance_of_opening(const Rules& rules, const Game& game);

}  // namespace monty::doors
