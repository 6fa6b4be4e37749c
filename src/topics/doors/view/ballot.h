// What the class is asked about the doors, and which answer is right.
#pragma once

#include "activities/predict/ballot.h"
#include "topics/doors/model/explanation.h"

namespace monty {

/// Switch, stay, or no difference, at the one offer that the vote shows.
const Ballot& doors_ballot();

/// The rules of the one game that is voted on, which needs one pick.
doors::Rules read_with_a_pick(const Settings& settings);

/// The ballot's right answer, for a scene that shows all offers and not the one that was voted on. It is nothing where
/// those have another answer, as with a biased host, since a tick would then contradict the picture.
std::optional<int> right_vote_for_all_offers(const Settings& settings);

}  // namespace monty
