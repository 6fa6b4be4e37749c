// The show: doors on the set, and the host, the lights and the confetti that go with one moment of a game.
#pragma once

#include "stage/props/host_figure.h"
#include "topics/doors/view/set/door_view.h"

namespace monty {

/// What the host does, and what happens round him.
struct Act {
  /// The doors that he walks from and to. With none, it is the place where he waits.
  std::optional<int> from_door;
  std::optional<int> to_door;
  double walked = 1;
  Gesture from = Gesture::welcome;
  Gesture to = Gesture::welcome;
  double changed = 1;
  double hop = 0;
  std::optional<int> lit;  ///< The door that has the spotlight, and that he turns to
  double light = 1;
  double confetti = 0;  ///< It flies from the lit door as this goes from 0 to 1
  std::string says;     ///< What the goat in the lit door has to say
};

Lineup draw_show(Canvas& canvas, const Set& set, const std::vector<DoorLook>& looks, const Pictures& pictures,
                 const Act& act);

/// A different one each game, until they run out.
std::string goats_joke(std::size_t game);

}  // namespace monty
