// Watching a run in the lab.
#pragma once

#include "lab/lab.h"

namespace monty {

/// Lets the scene come to rest at 60 frames a second, and says how many of its seconds that took.
inline double settle(Lab& lab) {
  double seconds = 0;
  for (; lab.scene().animating(); seconds += 1.0 / 60) lab.advance(1.0 / 60);
  return seconds;
}

inline std::uint64_t done(const Lab& lab) { return latest(*lab.recipe().history).trials; }

}  // namespace monty
