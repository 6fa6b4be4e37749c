// Another machine's classes joining ours.
#pragma once

#include <cstddef>
#include <vector>

#include "classroom/kept_classes.h"

namespace monty {

struct JoinedClasses {
  std::size_t classes = 0;
  std::size_t days = 0;
  std::size_t clashes = 0;  ///< Days on which each machine has results that the other lacks
};

/// Nothing of ours is lost, and a second time nothing changes. A day that clashes goes to a copy of its class.
JoinedClasses join_classes(Store& ours, Store& theirs, const std::vector<const TableKind*>& kinds,
                           const std::string& today);

}  // namespace monty
