// A theme, in the terms that Dear ImGui wants.
#pragma once

#include <imgui.h>

#include "draw/theme.h"

namespace monty {

inline ImVec4 to_imgui(Colour colour) { return ImColor(colour.r, colour.g, colour.b, colour.a); }

ImGuiStyle monty_style(const Theme& theme, float scale);

}  // namespace monty
