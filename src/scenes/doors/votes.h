// The show of hands, set beside a result.
#pragma once

#include "experiments/doors/explanation.h"
#include "scenes/view.h"

namespace monty {

inline constexpr std::array<std::string_view, 3> vote_names{"Switch", "Stay", "No difference"};

Colour vote_colour(int option, const Theme& theme);

/// Which of the three is right. Nothing when there is never an offer to vote on.
std::optional<int> right_vote(const std::optional<Fraction>& switching, const std::optional<Fraction>& staying);
/// Over all offers.
std::optional<int> right_vote(const doors::Rules& rules);

inline bool has_votes(const View& view) { return view.votes != Votes{}; }

/// One line. Once revealed, the right answer is ticked.
void draw_votes(Canvas& canvas, Rect area, const View& view, std::optional<int> right);

}  // namespace monty
