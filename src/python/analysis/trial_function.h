// Which of a file's functions plays one trial, and what it means when that function ends without a `return`.
#pragma once

#include <vector>

#include "python/analysis/source_file.h"

namespace monty::python {

/// Those that need no arguments, in the file's order.
std::vector<std::string> candidates_in(const Node& file);

/// `asked`, or else `trial`, or else the only candidate unless the file uses it as a helper. Throws a `Fault`.
std::string choose_trial(const Node& file, const std::string& asked);

/// Where the file makes this function's result only a part of a trial, as `roll_die()` is in a game. Nothing if the
/// file at most counts its results.
std::optional<std::uint32_t> use_as_helper(const Node& file, const std::string& function);

/// A function that can return only one thing, such as True, loses when it runs off its end. Writes that in.
void spell_out_losses(Node& file, const std::string& function);

}  // namespace monty::python
