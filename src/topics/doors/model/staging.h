// A game fixed in advance, for the author of a figure. It still has to be one that the rules allow.
#pragma once

#include <optional>
#include <vector>

#include "topics/doors/model/game.h"
#include "topics/doors/model/luck.h"

namespace monty::doors {

/// What an author fixes in advance for a figure. It holds for the first game.
struct Staging {
  std::optional<int> car;
  std::vector<int> opened;  ///< Ascending
};

/// Throws `InputError` when no game under the rules can go that way.
Staging read_staging(const Settings& settings, const Rules& rules);

/// Places the cars so that the staged game can happen after this pick, or as well as can be told before there is one.
/// Throws `InputError` when no placing will do.
std::vector<int> staged_cars(const Rules& rules, const Staging& staging, std::optional<int> pick, Luck& luck);

}  // namespace monty::doors
