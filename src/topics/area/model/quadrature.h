// The area under a curve, worked out without chance.
#pragma once

#include <optional>

#include "topics/area/model/curve.h"

namespace monty::area {

/// From left to right. Nothing for a curve that wiggles too fast for seven figures to be sure.
std::optional<double> integral(const Curve& curve);

}  // namespace monty::area
