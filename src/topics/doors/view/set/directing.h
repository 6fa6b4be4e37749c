// Turns the state of a game that is being played into one frame of the show.
#pragma once

#include "topics/doors/model/session.h"
#include "topics/doors/view/set/show.h"

namespace monty {

/// How the doors look, and what the host is doing.
struct ShowFrame {
  std::vector<DoorLook> looks;
  Act act;
};

/// How long it takes to act out the move that led to the session's state.
double acting_seconds(const doors::Session& session);

/// The shares of that time at which the host's door, and the player's, begin to open.
inline constexpr double host_opens_at = 0.42;
double prize_shows_at(const doors::Game& game);

/// `progress` runs from 0 to 1 through that time. `stood_by` is the door by which the last game left the host.
/// With `opens_all` a game ends with every door open, to prove that it was fair. Without, only the player's opens.
ShowFrame direct(const doors::Session& session, double progress, std::optional<int> stood_by, bool opens_all,
                 const Theme& theme);

/// The door that the host goes to in this game, if any.
std::optional<int> hosts_door(const doors::Game& game);

std::uint64_t games_played(const doors::Score& score);

}  // namespace monty
