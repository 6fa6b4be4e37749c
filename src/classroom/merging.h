// Two windows that changed one table.
#pragma once

#include <vector>

#include "formats/saved.h"

namespace monty {

/// What became of `base` in both, row by row as their ids say. My rows keep their order, and their new ones follow. A
/// row that one removed and the other changed stays. Only where both changed one cell is something of theirs left out.
std::vector<SheetRow> merged(const std::vector<SheetRow>& base, const std::vector<SheetRow>& mine,
                             const std::vector<SheetRow>& theirs);

}  // namespace monty
