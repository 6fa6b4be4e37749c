// Monty starts each trial afresh, where Python would go on from what the last one left. This makes sure that the two
// come to the same thing, by playing the same draws both ways.
#pragma once

#include "python/runtime/bytecode.h"

namespace monty::python {

/// A global, or a parameter's default, through which one trial might reach the next.
struct Carrier {
  std::string name;
  Register where = 0;
  std::optional<std::uint32_t> default_at;  ///< Among the items of the function that is `where`
  std::uint32_t changed_at = nowhere;       ///< In the source
  bool decides = true;                      ///< False for a count or a log that the outcome does not depend on
  bool is_assigned = false;                 ///< Some function gives it another value
  bool is_plainly_changed = false;          ///< The trial or a peer has a line that changes it
};

/// `peers` are other functions that the file plays between trials. Throws a `Fault` that names the variable. Its cause
/// is `dependent` where two trials prove the harm, and `refusal` where Monty only cannot rule it out.
void check_independence(const Program& program, const std::vector<Carrier>& carriers,
                        const std::vector<std::uint32_t>& peers);

}  // namespace monty::python
