// A theme, in the terms that Dear ImGui wants.
#pragma once

#include <imgui.h>

#include "app/ui/widgets/layout.h"
#include "draw/theme.h"

namespace monty {

inline ImVec4 to_imgui(Colour colour) { return ImColor(colour.r, colour.g, colour.b, colour.a); }
inline ImVec2 to_imgui(Point point) { return {static_cast<float>(point.x), static_cast<float>(point.y)}; }

/// The height of a line of text, at a scale of 1.
inline double text_height(const Layout& layout) { return layout.has_large_targets ? 20 : 18; }

ImGuiStyle monty_style(const Theme& theme, const Layout& layout);

}  // namespace monty
