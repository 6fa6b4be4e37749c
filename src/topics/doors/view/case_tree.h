// The doors' probability tree, for the screen and the worksheet alike.
#pragma once

#include <functional>

#include "draw/charts/tree.h"
#include "topics/doors/model/explanation.h"

namespace monty {

/// A branch for each case, and from that one for each thing that the host may do. `finish` adds its ending to each
/// leaf.
Tree case_tree(const doors::Explanation& explanation,
               const std::function<void(Tree::Node& leaf, const doors::Branch& branch)>& finish);

}  // namespace monty
