// The class's table for the doors.
#pragma once

#include <string>

#include "formats/class_table.h"
#include "topics/doors/model/rules.h"

namespace monty {

/// The columns `switch` and `stay`.
const TableKind& doors_table();

/// Whether an offer leaves one car behind two doors, which is what makes people say 50:50.
bool looks_even(const doors::Rules& rules);

/// The doors' rules as a text that is the same however they were typed, without what cannot change a tally.
std::string rules_key(const doors::Rules& rules);

}  // namespace monty
