// The screen that the app is given to draw on.
#pragma once

namespace monty {

struct Viewport {
  int width = 0;  ///< In pixels
  int height = 0;
  double pixel_ratio = 1;   ///< Pixels to one unit of the pointer's position: 2 at 200% display scale
  bool is_touched = false;  ///< It is worked by fingers, which need larger targets
};

}  // namespace monty
