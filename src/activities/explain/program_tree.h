// The tree of a trial's draws, with a fraction on each branch, and folded to the room that there is.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "draw/canvas.h"
#include "draw/charts/tree.h"
#include "formats/sheets/csv.h"
#include "python/python.h"
#include "stage/view.h"

namespace monty::program {

/// Adds what the screen or the page shows of a branch to its node. `path` has a digit for each branch on the way.
using FinishNode = std::function<void(Tree::Node& node, const python::Branch& branch, const std::string& path)>;

/// The draws from `stem` onward, as far as they are open, with their labels, chances and products.
Tree::Node node_of(const python::Branch& stem, const std::function<bool(const python::Branch&)>& is_open,
                   const FinishNode& finish, const std::string& path = "");

/// `unfolded` names the path that is opened before any other, with a digit for each branch on the way, from 1.
/// A folded branch offers the move `unfold PATH`.
void draw_program_tree(Canvas& canvas, Rect area, const python::Branch& root, std::string_view unfolded,
                       const View& view);

/// A row for each path.
Table tree_data(const python::Branch& root, bool revealed);

}  // namespace monty::program
