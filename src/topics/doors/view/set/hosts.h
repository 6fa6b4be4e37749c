// The hosts by name and habit, and one host's row in a list of them.
#pragma once

#include "draw/canvas.h"
#include "topics/doors/model/rules.h"

namespace monty {

/// "Knowing". There are many biased hosts, so theirs has the bias: "Biased 9/10".
std::string host_name(const doors::Rules& rules);
/// In a few words: "opens at random".
std::string host_habit(const doors::Rules& rules);

/// His name, his habit, and a bar. `mark`, if there is one, singles him out.
void draw_host_row(Canvas& canvas, Rect area, const doors::Rules& rules, double share, std::string_view figure,
                   Colour colour, std::string_view mark);

}  // namespace monty
