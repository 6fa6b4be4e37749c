// Release 8f27d20 counted the default rules' events under any rules: sevens and twelves with three dice. Its tallies
// keep those columns under a rule of their own, and so have a table of their own.
#pragma once

#include <string_view>

#include "core/messages.h"
#include "core/settings.h"
#include "formats/class_table.h"

namespace monty {

/// A rule of each topic whose events follow its rules. The window offers it only while it is on.
inline constexpr Setting usual_events{
    "usual-events", translatable("Usual columns"), Setting::Kind::flag, "",
    translatable("The class counts what it counts under the default rules, as an earlier Monty did")};

/// The rules to read a file's tallies under: these, with `usual_events` if the file plainly counts those.
Settings rules_for_tallies(const TableKind& table, std::string_view bytes, const Settings& rules);

}  // namespace monty
