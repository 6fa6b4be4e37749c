// The programs that were typed in the editor, from one start to the next.
#pragma once

#include <string>
#include <vector>

#include "app/store.h"

namespace monty {

/// The latest, and the few that others took the place of. The oldest comes first.
std::vector<std::string> kept_drafts(Store& store);

/// `before` is the text that this one was edited from. If what was kept is some other, that is put by and not lost.
void keep_draft(Store& store, const std::string& before, const std::string& text);

}  // namespace monty
