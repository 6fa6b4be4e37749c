// Where a slider stops: only at values that someone would type.
#pragma once

#include <string>
#include <vector>

#include "core/settings.h"

namespace monty::ui {

/// Rising, along the setting's track.
std::vector<std::string> stops_of(const Setting& setting);
int nearest_stop(const std::vector<std::string>& stops, std::string_view value);

/// `count` chances that add up to 1. They are all alike where the text does not give that many.
std::vector<Fraction> read_shares(std::string_view text, int count);
/// The text for these chances with one changed. The others keep their proportions, to the nearest hundredth.
std::string shares_with(const std::vector<Fraction>& chances, int index, const Fraction& chance);

}  // namespace monty::ui
