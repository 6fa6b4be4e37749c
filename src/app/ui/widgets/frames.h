// What controls stand in: fixed areas, dialogs and menus. On a phone the last two are sheets. Each is known by its
// `key`, so its name may change while it is open.
#pragma once

#include <imgui.h>

#include "app/ui/widgets/gui.h"
#include "draw/gl/gl_texture.h"

namespace monty::ui {

/// A fixed ImGui window over this part of the framebuffer, with no background. End it with `ImGui::End`.
void begin_area(Gui& gui, Section::Role role, const char* key, std::string name, Rect area, ImVec2 padding,
                ImGuiWindowFlags more = 0);

/// Draws a modal dialog's frame and title while `is_open`. If it returns true, end it with `ImGui::EndPopup`.
bool begin_dialog(Gui& gui, const char* key, const std::string& title, bool is_open, double width);
/// The same for a menu, which hangs from the top bar at `across`: 0 is the left edge and 1 the right.
bool begin_menu(Gui& gui, const char* key, const std::string& title, bool is_open, double width, float across);
/// Whether this frame's click missed the dialog or menu that is being drawn.
bool is_clicked_away();

/// Puts the keyboard's highlight on the first control of the window being drawn.
void start_keyboard_navigation();

/// Centred in the line, pixel for pixel.
void picture(Gui& gui, const Texture& texture, std::string name);

}  // namespace monty::ui
