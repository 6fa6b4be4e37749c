// What the class is asked about the doors, and which answer is right.
#pragma once

#include "activities/predict/ballot.h"
#include "topics/doors/model/explanation.h"

namespace monty {

/// Switch, stay, or no difference.
const Ballot& doors_ballot();

/// Which of the three is right. Nothing when there is never an offer to vote on.
std::optional<int> right_vote(const std::optional<Fraction>& switching, const std::optional<Fraction>& staying);
/// Over all offers.
std::optional<int> right_vote(const doors::Rules& rules);

}  // namespace monty
