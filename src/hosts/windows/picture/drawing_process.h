// A few lines of SVG can ask for hours or gigabytes, so a user's drawing is made by a second copy of the program.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace monty {

/// For `main` to call first. If this is such a copy, does its work and gives the status to end with.
std::optional<int> serve_as_drawing_process(const std::vector<std::string>& arguments);

}  // namespace monty
