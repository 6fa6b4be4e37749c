// A row of coins on velvet, which reads like lines of text.
#pragma once

#include "draw/canvas.h"
#include "topics/streaks/view/runs.h"

namespace monty::staged::streaks {

/// Returns the room on the velvet.
Rect draw_tray(Canvas& canvas, Rect area);
/// For words on the velvet.
Colour tray_ink(const Canvas& canvas);

/// A place for each coin: on one line if they can be read so.
Grid lay_coins(int places, Rect room);

void draw_hollow(Canvas& canvas, Rect place);

/// Under the coins of a run, with a square end where it carries on to the next line.
void draw_ribbon(Canvas& canvas, const Grid& grid, Streak run, Colour colour);
/// The ribbon of the longest run.
Colour longest_colour(const Canvas& canvas);

}  // namespace monty::staged::streaks
