#include "stage/props/coin.h"

#include <algorithm>
#include <cmath>

#include "draw/widgets.h"
#include "stage/props/furniture.h"

namespace monty::staged {

void draw_tossed_coin(Canvas& canvas, Rect place, char face, double landed) {
  const Rect coin = tossed_coin_in(place);
  const double height = bounced(landed, 0, 0.8) + 0.12 * bounced(landed, 0.8, 1);
  if (has_scenery(canvas))
    canvas.disc(coin.centre() + Point{0.03, 0.07} * coin.width, coin.width / 2, faded({20, 0, 0, 110}, 1 - height / 2));
  // It turns over three times, and shows the other face whenever its back is to us.
  const double width = std::cos(1.5 * full_turn * std::max(0.0, 1 - landed / 0.8));
  const bool shows_heads = (face == 'H') == (width > 0);
  const double scale = 1 + 0.35 * height;
  // A swing is about the left edge, so the coin is moved to keep its middle in place.
  const Point shift{(1 - std::abs(width)) * scale * coin.width / 2, -height * coin.height * 0.6};
  canvas.sprite(Sprite::built_in(shows_heads ? "coin-heads" : "coin-tails"), coin.moved(shift),
                {.scale = scale, .swing = std::acos(std::abs(width)) * 4 / full_turn});
}

}  // namespace monty::staged
