// Exports with no display.
#pragma once

#include "app/export/export.h"

namespace monty {

/// The file's bytes. `carry_on` hears the progress, and cancels by returning false.
std::optional<std::string> render_figure(const Recipe& recipe, const SharedArt& own_art, Format format,
                                         const std::function<bool(double progress)>& carry_on);

}  // namespace monty
