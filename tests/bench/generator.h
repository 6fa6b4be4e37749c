// The limit on any kernel: the vector generator with nothing done to its words.
#pragma once

#include <cstdint>

namespace monty::bench {

/// Draws about this many words, and returns them mixed together so that none can be left out.
std::uint64_t draw_words(std::uint64_t words);

}  // namespace monty::bench
