// What the scenes that are played under the doors' rules have in common.
#pragma once

#include "stage/scene.h"
#include "topics/doors/model/rules.h"

namespace monty {

const Rulebook& doors_rulebook();

/// For under the headline: the host's rule, and the priors if there are any.
std::string rule_line(const doors::Rules& rules);

}  // namespace monty
