// The stage is the figure: a headline, the scene, and in an export a caption.
#pragma once

#include "scenes/scene.h"

namespace monty {

/// A surface of this many pixels, scaled so that every scene has the room it was laid out for.
Surface stage_surface(int width, int height, const View& view);

void draw_stage(Canvas& canvas, const Scene& scene, const View& view);

}  // namespace monty
