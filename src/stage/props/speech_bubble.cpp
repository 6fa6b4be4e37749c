#include "stage/props/speech_bubble.h"

#include <algorithm>
#include <array>
#include <utility>

#include "draw/widgets.h"

namespace monty {

void draw_speech_bubble(Canvas& canvas, std::string_view words, Rect bubble, Point tip, double radius,
                        const TextStyle& style) {
  const Point root{tip.x, bubble.bottom() - 2};
  for (const auto& [margin, colour] : {std::pair{1.6, light_theme.ink}, {0.0, rgb(0xffffff)}}) {
    const Point side{7 + margin, 0};
    canvas.fill(bubble.inset(-margin), colour, radius + margin);
    canvas.band(std::array{root - side, root, root + side},
                std::array{root - side, tip + Point{0, 2 * margin}, root + side}, colour);
  }
  label(canvas, words, bubble.inset(std::min(bubble.height / 3, 8.0), 0), style);
}

}  // namespace monty
