// How the scenes that run a program say what its trials came to.
#pragma once

#include <cstdint>
#include <string>

#include "core/messages.h"
#include "experiment/experiment.h"

namespace monty::own {

/// "36 trials", or "30 trials that count" where some of `all` do not.
inline std::string trials_text(std::uint64_t counting, std::uint64_t all) {
  return counting < all ? trn("{count} trial that counts", "{count} trials that count", counting)
                        : counted(all, trial_noun);
}

}  // namespace monty::own
