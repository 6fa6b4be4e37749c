// One door at any size, with its prize put in by the insertion rule.
#pragma once

#include <optional>
#include <string>

#include "stage/props/door_pictures.h"

namespace monty {

/// The blue of assets/door.svg, for doors too small to show the drawing.
inline constexpr Colour door_blue = rgb(0x2f6fde);
inline constexpr double door_aspect = 0.56;

struct DoorLook {
  double open = 0;  ///< From 0, shut, to 1
  bool car = false;
  bool see_through = false;  ///< The prize shows through the shut door, as it does for the host
  bool is_numbered = true;
  bool is_pick = false;
  double hop = 0;    ///< How high the prize has jumped, from 0 to 1
  std::string tag;   ///< Under the door: "your pick"
  Colour colour;     ///< Of the tag
  std::string note;  ///< Quiet words under a door that has no tag
  std::string move;  ///< What a click on it means, if anything
};

/// The black outline and all within it.
void draw_door(Canvas& canvas, Rect frame, std::optional<int> number, const DoorLook& look, const Pictures& pictures);

/// The same as part of a set: in a casing of this colour, on hinges that let it swing right back.
void draw_hung_door(Canvas& canvas, Rect frame, std::optional<int> number, const DoorLook& look,
                    const Pictures& pictures, Colour casing);

}  // namespace monty
