// The three pictures of the explanation, each generated from the rules: counts, the tree, and the hosts side by side.
#pragma once

#include "experiments/doors/explanation.h"
#include "scenes/view.h"

namespace monty {

/// The stages that the imagined games go through.
enum class Sorting { imagined, by_car, by_host, faded, counted };

/// The games on their way, by `progress`, from one stage to another.
void draw_counts(Canvas& canvas, Rect area, const doors::Rules& rules, const doors::Explanation& story, Sorting from,
                 Sorting to, double progress, const View& view);
void draw_tree(Canvas& canvas, Rect area, const doors::Rules& rules, const doors::Explanation& story, const View& view);

/// "You picked Door 1, and the host opened Door 3 and showed a goat."
std::string tell_sight(const doors::Explanation& story);

/// One game that matches what we saw, if any can.
const doors::Game* example_seen(const doors::Explanation& story);

/// How many of the imagined games match what we saw: all of them, or those that a strategy wins.
int games_seen(const doors::Explanation& story, std::optional<doors::Strategy> winner = {});

}  // namespace monty
