// Everything that `--json` prints, each ending in a newline. Scripts rely on these keys.
#pragma once

#include "cli/results.h"
#include "experiments/pi/estimate.h"
#include "experiments/rps/match.h"
#include "formats/recipe.h"
#include "picture/insert.h"

namespace monty::cli {

std::string doors_json(const std::string& seed, std::uint64_t trials, const doors::Rules& rules,
                       const std::vector<StrategyRates>& strategies);
std::string exact_json(const doors::Rules& rules, const std::vector<StrategyRates>& strategies);
std::string pi_json(const std::string& seed, std::uint64_t trials, const pi::Estimate& estimate);
std::string rps_json(const std::string& seed, rps::Pairing players, rps::Score score);
std::string doorways_json(const std::vector<Doorway>& doorways);
std::string figure_json(const std::string& file, const Recipe& recipe);

}  // namespace monty::cli
