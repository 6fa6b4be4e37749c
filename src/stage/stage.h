// The stage is the figure: a headline, the rule under it, the scene, and in an export a caption.
#pragma once

#include "draw/widgets.h"
#include "stage/scene.h"

namespace monty {

/// A surface of this many pixels, scaled so that every scene has the room it was laid out for. In the window a unit is
/// never less than `density` pixels, which make one CSS pixel: a phone gets its own layouts, not small copies.
Surface stage_surface(int width, int height, const View& view, double density = 1);

void draw_stage(Canvas& canvas, const Scene& scene, const View& view);

/// Where the headline and the rule go. They are drawn over the scene, so a set can hang a sign behind them.
Rect heading_area(const Canvas& canvas);

/// Cuts the strip for the buttons that the window has under a scene.
Rect cut_button_row(const Canvas& canvas, Rect& area, const View& view);

/// Cuts the room for the first of two parts: `beside` of the width, or on a narrow stage `above` of the height.
Rect cut_first_part(const Canvas& canvas, Rect& area, double beside, double above);

}  // namespace monty
