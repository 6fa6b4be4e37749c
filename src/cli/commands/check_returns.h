// `monty check --lesson`: the gradebook of a lesson that was set for home.
#pragma once

#include "cli/command.h"

namespace monty::cli {

namespace option {

inline constexpr Setting returns_of =
    path("lesson", "Score students' returns of this lesson: its file, or a built-in one's name");

}  // namespace option

Status check_returns(const Call& call);

}  // namespace monty::cli
