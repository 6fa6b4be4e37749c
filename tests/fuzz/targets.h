// Each parser of ours, as a function of arbitrary bytes. Its inputs are kept in tests/data/fuzz/<name>/.
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace monty::fuzz {

using Target = void (*)(std::string_view bytes);

const std::map<std::string, Target>& targets();

/// Returns if the target accepts the bytes or refuses them in one line. Anything that it throws is a fault.
void feed(Target target, std::string_view bytes);

}  // namespace monty::fuzz
