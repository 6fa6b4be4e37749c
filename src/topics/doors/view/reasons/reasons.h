// The three pictures of the explanation, each generated from the rules: counts, the tree, and the hosts side by side.
#pragma once

#include "activities/explain/paged_scene.h"
#include "stage/view.h"
#include "topics/doors/model/explanation.h"

namespace monty {

/// The stages that the imagined games go through.
enum class Sorting { imagined, by_car, by_host, faded, counted };

/// The games on their way, by `progress`, from one stage to another.
void draw_counts(Canvas& canvas, Rect area, const doors::Rules& rules, const doors::Explanation& story, Sorting from,
                 Sorting to, double progress, const View& view);
void draw_tree(Canvas& canvas, Rect area, const doors::Rules& rules, const doors::Explanation& explanation,
               const View& view);

Narration narrate_counts(const doors::Rules& rules, const doors::Explanation& story, Sorting stage, bool revealed);
Narration narrate_tree(const doors::Rules& rules, const doors::Explanation& story, bool revealed);
Narration narrate_hosts(const doors::Explanation& story, bool revealed);

/// "You pick Door 1. The host opened Door 3 and showed a goat."
std::string tell_sight(const doors::Explanation& story);

/// One game that matches what we saw, if any can.
const doors::Game* example_seen(const doors::Explanation& story);

}  // namespace monty
