// The programs that were typed in the editor, from one start to the next.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/store.h"

namespace monty {

/// The latest, and all that others took the place of. The oldest comes first.
std::vector<std::string> kept_drafts(Store& store);

/// Makes `text` the latest, and says whether that worked. The latest so far joins the earlier ones unless it is
/// `superseded`, and is never overwritten before it has.
bool keep_draft(Store& store, const std::string& text, std::optional<std::string_view> superseded);

}  // namespace monty
