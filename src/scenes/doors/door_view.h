// Doors at full size, from three to a thousand, with prizes put in by the insertion rule.
#pragma once

#include <string>
#include <vector>

#include "experiments/doors/game.h"
#include "scenes/view.h"

namespace monty {

/// The blue of assets/door.svg, for doors too small to show the drawing.
inline constexpr Colour door_blue = rgb(0x2f6fde);

struct DoorLook {
  double open = 0;  ///< From 0, shut, to 1
  bool car = false;
  bool see_through = false;  ///< The prize shows through the shut door, as it does for the host
  bool is_numbered = true;
  std::string tag;   ///< Under the door: "your pick"
  Colour colour;     ///< Of the tag
  std::string note;  ///< Quiet words under a door that has no tag
  std::string move;  ///< What a click on it means, if anything
};

/// All shut, with the cars in place.
std::vector<DoorLook> shut_doors(int count, const doors::Game& game);
/// Opens the host's doors in a wave, which `progress` takes from 0 to 1.
void open_host_doors(std::vector<DoorLook>& looks, const doors::Game& game, double progress);

/// What the contestant sees when the offer is made.
std::vector<DoorLook> doors_at_offer(int count, const doors::Game& game, const Theme& theme);
/// The same with no particular doors, for an answer that is an average over which are open.
std::vector<DoorLook> any_offer(int opened, const Theme& theme);

/// Returns where each door is to be seen best.
std::vector<Rect> draw_doors(Canvas& canvas, Rect area, const std::vector<DoorLook>& looks, const Pictures& pictures);

/// The same, with the host standing by when there is room.
std::vector<Rect> draw_show(Canvas& canvas, Rect area, const std::vector<DoorLook>& looks, const Pictures& pictures);

}  // namespace monty
