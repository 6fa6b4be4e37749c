// From the words after `monty` to an exit status. Every exception ends here, as one line on stderr.
#pragma once

#include <string>
#include <vector>

namespace monty::cli {

int run_program(std::vector<std::string> arguments);

}  // namespace monty::cli
