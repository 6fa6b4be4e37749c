// Why it is not a half: count the coins, and not the boxes.
#pragma once

#include "activities/staged/stage.h"
#include "stage/moves.h"

namespace monty::staged::boxes {

inline constexpr int reason_steps = 4;

inline constexpr Setting coins_setting{"coins",
                                       translatable("Coins in a box"),
                                       Setting::Kind::count,
                                       "18",
                                       translatable("How many coins each box holds in step 2 of the explanation"),
                                       2,
                                       100};

/// `coins` is the value of that setting.
Heading tell_reason(const Step& step, int coins);
void draw_reason(Canvas& canvas, Rect area, const Step& step, int coins);

/// Carries out the move of its slider, if this is one.
bool slide_coins(const Move& move, Settings& settings);

}  // namespace monty::staged::boxes
