// What the scenes about pi share.
#pragma once

#include <array>

#include "core/history.h"
#include "core/text.h"
#include "experiments/pi/dots.h"

namespace monty {

/// "5,000 random dots".
inline std::string trials_text(pi::Method method, std::uint64_t trials) {
  constexpr std::array nouns{"random dot", "Halton dot", "Leibniz term"};
  return counted(trials, nouns[static_cast<int>(method)]);
}

inline bool could_count_dots(const Checkpoint& checkpoint) {
  return checkpoint.counts[static_cast<int>(pi::Method::halton)] <= checkpoint.trials &&
         checkpoint.counts[static_cast<int>(pi::Method::random)] <= checkpoint.trials;
}

}  // namespace monty
