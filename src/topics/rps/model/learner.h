// The player that learns. docs/learner.md says how, and how well.
#pragma once

#include "topics/rps/model/player.h"

namespace monty::rps {

std::unique_ptr<Player> make_learner(int move_count, Stream luck);

}  // namespace monty::rps
