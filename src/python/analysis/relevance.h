// Which variables matter to a trial's outcome, and which only keep score.
#pragma once

#include "python/analysis/source_file.h"

namespace monty::python {

/// Of the functions among `needed`, the variables that their results may depend on, by `Scope::key`. One that only
/// feeds itself, other such variables and `print` is left out.
Names deciding_variables(const Functions& functions, const Names& needed);

/// The counters and logs of those functions that nothing looks at: they are only set, added to and printed as they are.
/// Whatever value one has, the trial goes on in just the same way, errors included.
Names unread_variables(const Functions& functions, const Names& needed);

}  // namespace monty::python
