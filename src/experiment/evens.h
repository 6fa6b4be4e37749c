// The sceptic's question: if every game were 50:50, how often would luck alone do this well?
#pragma once

#include <string>

#include "core/tally.h"

namespace monty {

/// The chance of at least this many wins in this many games, when each is won with chance one half. It is the same on
/// every host, and 0 where it is too small for a double.
double chance_at_evens(Tally tally);

/// "If it were 50:50, 80 wins or more in 120 would happen about once in 6,000 classes."
std::string if_it_were_evens(Tally tally);

}  // namespace monty
