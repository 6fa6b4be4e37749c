// A class's table for a topic in Python, with a column for each event that the topic names.
#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "activities/pool/pooling.h"
#include "experiment/program/ready_made.h"

namespace monty {

/// Adds the table, and the plan under any settings with its lanes and its last instruction.
Pooling with_table(Pooling pooling, const Example& example, const SettingList& own_rules);

/// For Hand in: how often each outcome came, as a row of that table. Nothing if no trial counts.
std::optional<PlayedRow> played_row_of(const Pooling& pooling, const staged::Setup& setup,
                                       const std::map<python::Datum, std::uint64_t>& outcomes);

}  // namespace monty
