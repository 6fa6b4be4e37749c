#include "core/wildcards.h"

namespace monty::platform {

std::vector<std::string> expand_wildcards(const std::string& word) { return {word}; }

}  // namespace monty::platform
