// Ways of looking at the stages of the medical test, the prisoners and the birthdays.
#pragma once

#include "draw/svg/svg_canvas.h"
#include "scenes/notebook.h"
#include "scenes/running.h"
#include "support/pixels.h"
#include "support/stages.h"

namespace monty::testing {

inline std::string words_on(const Recipe& recipe, bool revealed = true) {
  return drawn(*make_scene(finished(recipe)), {.revealed = revealed}, {1280, 720}).all_words();
}

inline std::string words_on(const Lab& lab) { return drawn(lab.scene(), lab.view(), {1280, 720}).all_words(); }

/// The pixels of whatever `draw` draws on 640 by 400 units.
template <typename Draw>
Image painted(Draw draw) {
  SvgCanvas canvas({640, 400});
  draw(canvas);
  const Picture picture = decode_picture(canvas.document("", ""), "stage.svg");
  return scaled(picture, 640, 400);
}

inline int pixels_like(const Image& image, Rect area, Colour colour) {
  const Box box{static_cast<int>(area.x), static_cast<int>(area.y), static_cast<int>(area.width),
                static_cast<int>(area.height)};
  return count_in(image, box, [colour](Colour pixel) { return difference(pixel, colour) < 14; });
}

}  // namespace monty::testing
