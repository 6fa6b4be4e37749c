// Guesses why a game of the doors has the wrong chance, by looking for a game that breaks the rules.
#pragma once

#include <functional>
#include <string>

#include "python/python.h"

namespace monty::python {

struct Diagnosis {
  std::string bug;   ///< A sentence, to follow "has this likely bug:"
  std::string game;  ///< "car = 2, pick = 1, opened = 2, and the player lost"
};

/// `won` says whether an outcome is a win, and `chance` is that of a win.
Diagnosis diagnose(const Experiment& game, bool switches, const Fraction& chance,
                   const std::function<bool(const Datum&)>& won);

}  // namespace monty::python
