#include "topics/doors/view/case_tree.h"

namespace monty {

Tree case_tree(const doors::Explanation& explanation,
               const std::function<void(Tree::Node& leaf, const doors::Branch& branch)>& finish) {
  Tree tree{.root = {.label = explanation.start.shown()}};
  for (const doors::Case& each : explanation.cases) {
    Tree::Node& node = tree.root.branches.emplace_back(Tree::Node{each.label.shown(), each.chance});
    for (const doors::Branch& branch : each.branches) {
      node.branches.push_back({.label = branch.label.shown(),
                               .chance = branch.given,
                               .is_left_out = !branch.seen,
                               .product = branch.chance});
      finish(node.branches.back(), branch);
    }
  }
  return tree;
}

}  // namespace monty
