// Text for Dear ImGui, in any script and of any length: measured, wrapped, or made to fit its place.
#pragma once

#include <imgui.h>

#include <string>
#include <string_view>

#include "app/ui/widgets/gui.h"

namespace monty::ui {

/// In the current font.
float width_of(Gui& gui, std::string_view text);
/// With line ends put in, and in the order in which it is drawn. Dear ImGui's own wrapping would put the end of a
/// right-to-left sentence on the first line.
std::string shown_in_lines(Gui& gui, std::string_view text, float width);
float height_of(Gui& gui, std::string_view text, float width);

/// What is done with text that is wider than its place.
enum class Overflow {
  cut,     ///< It ends in dots. For titles and what the user typed
  shrunk,  ///< It is drawn smaller, on two lines if they fit, before it is cut. For labels
};

/// Centred from top to bottom, and from side to side by `across`: 0 is at the left. Says whether all of it shows.
bool draw_fitted(Gui& gui, std::string_view text, ImVec2 from, ImVec2 to, Overflow overflow, float across = 0);
/// The same as an item, one line high.
void fitted_label(Gui& gui, std::string_view text, float width);

}  // namespace monty::ui
