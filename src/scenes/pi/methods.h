// How the three roads to pi are named on the stage.
#pragma once

#include <array>

#include "core/text.h"
#include "experiments/pi/dots.h"

namespace monty {

/// "5,000 random dots".
inline std::string trials_text(pi::Method method, std::uint64_t trials) {
  constexpr std::array nouns{"random dot", "Halton dot", "Leibniz term"};
  return counted(trials, nouns[static_cast<int>(method)]);
}

}  // namespace monty
