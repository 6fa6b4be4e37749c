// A probability tree: a chance on each branch, and at the end of each path its product and what it comes to.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/fraction.h"
#include "draw/canvas.h"

namespace monty {

struct Tree {
  /// What a path comes to.
  struct Ending {
    std::string text;
    std::optional<Colour> colour;  ///< Of its pill. With none the text is quiet
    bool is_folded = false;        ///< More follows than is shown
    std::string move;              ///< Offered for a press, where there is one
    std::string move_name;
  };

  struct Node {
    std::string label;
    std::optional<Fraction> chance;  ///< Given the nodes before it. Nothing while it is hidden
    std::optional<Colour> colour;    ///< Of its outline and its branch, which are otherwise grey
    bool is_left_out = false;        ///< Paths through it do not count
    std::vector<Node> branches;

    // For a node with no branches:
    std::optional<Fraction> product;  ///< Nothing while it is hidden
    Ending ending;
    std::function<void(Rect)> draw_picture;
  };

  Node root;                          ///< With no label, or no room for one, the tree grows from a point
  std::vector<std::string> headings;  ///< Of the levels, where they have names
  std::string ending_heading;         ///< On paper. With none, the endings are left off the page
};

/// How many paths run through the node: 1 if it has no branches.
int paths_from(const Tree::Node& node);

/// How many paths can be drawn in `area` and still be read.
std::size_t most_paths(const Canvas& canvas, Rect area);

void draw_tree(Canvas& canvas, Rect area, const Tree& tree);

}  // namespace monty
