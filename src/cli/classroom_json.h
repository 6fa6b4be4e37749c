// What `pool --json` and `check --json` print. Scripts rely on these keys.
#pragma once

#include "cli/results.h"

namespace monty::cli {

/// A line a group, handed to `write` in pieces: a million groups as one JSON value would take gigabytes.
void write_pool_json(const std::vector<GroupRates>& groups, const GroupRates& total, void (*write)(std::string_view));
std::string check_json(const std::vector<Marked>& results);

}  // namespace monty::cli
