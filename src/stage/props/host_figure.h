// The host, from hair to shoes: drawings for his head and jacket, and limbs that are posed here.
#pragma once

#include "draw/canvas.h"

namespace monty {

enum class Gesture { rest, welcome, reach, offer, cheer, shrug };

struct HostPose {
  Point feet;
  double height = 0;
  Gesture from = Gesture::rest;
  Gesture to = Gesture::rest;
  double changed = 1;  ///< How far he has gone from one gesture to the other
  double side = 1;     ///< Where his free hand is: 1 for our right, −1 for our left
  double stride = 0;   ///< From −1 to 1 and back as he walks
  double hop = 0;      ///< Off the floor, as a share of his height
};

void draw_host(Canvas& canvas, const HostPose& pose);

}  // namespace monty
