// What a figure on a set says.
#pragma once

#include <string_view>

#include "draw/canvas.h"

namespace monty {

/// Its tail runs straight down to `tip`. `radius` rounds its corners.
void draw_speech_bubble(Canvas& canvas, std::string_view words, Rect bubble, Point tip, double radius,
                        const TextStyle& style);

}  // namespace monty
