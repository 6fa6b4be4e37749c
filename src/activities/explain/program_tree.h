// The tree of a trial's draws, with a fraction on each branch, and folded to the room that there is.
#pragma once

#include <string>
#include <string_view>

#include "draw/canvas.h"
#include "formats/sheets/csv.h"
#include "python/python.h"
#include "stage/view.h"

namespace monty::program {

/// `unfolded` names the path that is opened before any other, with a digit for each branch on the way, from 1.
/// A folded branch offers the move `unfold PATH`.
void draw_program_tree(Canvas& canvas, Rect area, const python::Branch& root, std::string_view unfolded,
                       const View& view);

/// A row for each path.
Table tree_data(const python::Branch& root, bool revealed);

}  // namespace monty::program
