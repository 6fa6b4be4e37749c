// The hosts by name and habit, and one host's row in a list of them.
#pragma once

#include "draw/canvas.h"
#include "topics/doors/model/rules.h"

namespace monty {

/// "Knowing". There are many biased hosts, so theirs has the bias: "Biased 9/10".
std::string host_name(const doors::Rules& rules);
/// In a few words: "opens at random".
std::string host_habit(const doors::Rules& rules);

/// His name and habit, and once revealed the chance that switching wins. He has none if he never gives the sight.
void draw_host_row(Canvas& canvas, Rect area, const doors::Rules& rules, const std::optional<Fraction>& chance,
                   bool is_revealed, bool is_ours);

}  // namespace monty
