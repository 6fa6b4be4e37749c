// How the stages write chances, so that rounding never makes a certainty of one.
#pragma once

#include <string>

#include "core/fraction.h"

namespace monty::unit {

/// A parameter, with the digits that it needs: "9%", "33.33%", "99.999%".
std::string rate_text(double rate);

/// In per cent to one decimal, but never rounded to 0 or 100 unless it `is_sure`.
std::string chance_text(double chance, bool is_sure);
std::string chance_text(const Fraction& chance);

}  // namespace monty::unit
