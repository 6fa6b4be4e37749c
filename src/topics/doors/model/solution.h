// What `monty exact doors` prints: the chances as fractions, and the reason for them as counts of games.
#pragma once

#include <string>
#include <vector>

#include "experiment/report.h"
#include "topics/doors/model/rules.h"

namespace monty::doors {

Report solution(const Rules& rules);

Value rules_value(const Rules& rules);
/// Numbered from 1, with spaces between.
std::string doors_text(const std::vector<int>& doors);

}  // namespace monty::doors
