// File arguments such as `*.py`. Each desktop host supplies this.
#pragma once

#include <string>
#include <vector>

namespace monty::platform {

/// The files that the word stands for, in order. That is the word itself where the shell has seen to wildcards already,
/// or where nothing matches.
std::vector<std::string> expand_wildcards(const std::string& word);

}  // namespace monty::platform
