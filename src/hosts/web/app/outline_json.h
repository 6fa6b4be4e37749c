// The outline and the story as the page reads them. page/program.ts has the same types.
#pragma once

#include "app/input/outline.h"

namespace monty::web {

/// Places are in CSS pixels, and those of controls are within their section's scrolling content.
std::string outline_json(const Outline& outline, double pixel_ratio);
std::string colours_json(const std::string& source);
std::string story_json(const Story& story);

}  // namespace monty::web
