// What `--json` prints, each ending in a newline. Scripts rely on these keys.
#pragma once

#include <string>
#include <vector>

#include "experiment/report.h"
#include "picture/insert.h"

namespace monty::cli {

std::string json_text(const Value& value);
std::string doorways_json(const std::vector<Doorway>& doorways);

}  // namespace monty::cli
