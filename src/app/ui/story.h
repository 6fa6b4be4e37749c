// The stage in words, for a screen reader.
#pragma once

#include "app/input/outline.h"
#include "stage/scene.h"

namespace monty {

/// `surface` is the one that the stage is drawn on, so that the story has the sentences that the stage has.
Story tell_story(const Scene& scene, const View& view, const Surface& surface);

}  // namespace monty
