// Slips in the lines round a student's functions, which Monty does not run and Python would stop at.
#pragma once

#include <optional>

#include "python/fault.h"
#include "python/syntax/syntax.h"

namespace monty::python {

/// The first use of a name that nothing defines, or call of one of the file's functions with the wrong number of
/// arguments, in whatever the top level can reach. What stands in a `try` may be meant to fail, and is passed over.
std::optional<Fault> first_slip(const Node& file);

}  // namespace monty::python
