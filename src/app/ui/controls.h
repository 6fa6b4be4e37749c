// The few kinds of control that the panels and dialogs are made of.
#pragma once

#include <imgui.h>

#include <optional>
#include <string>

#include "app/ui/gui.h"
#include "core/settings.h"

namespace monty::ui {

/// A fixed, bare ImGui window over this part of the framebuffer. End it with `ImGui::End`.
void begin_area(const char* name, Rect area, ImVec2 padding, ImGuiWindowFlags more = 0);

/// Draws a modal dialog's frame and title while `is_open`. If it returns true, end it with `ImGui::EndPopup`.
bool begin_dialog(const Gui& gui, const char* title, bool is_open, double width);

/// Puts the keyboard's highlight on the first control of the window being drawn.
void start_keyboard_navigation();

/// Filled with the accent colour when `is_strong`. A width of 0 fits the text.
bool button(const Gui& gui, const std::string& text, bool is_strong = false, float width = 0);
bool tab(const Gui& gui, std::string_view text, bool is_current);
void heading(const Gui& gui, std::string_view text);
/// Wrapped, and never read as a format or as an ImGui label.
void words(std::string_view text, Colour colour);
/// A tooltip for the control before.
void hint(const Gui& gui, std::string_view text);

/// The width of each of `count` controls that share the rest of the line.
float share_of_line(int count);

/// A field for text that is only wanted when it is finished: by Enter, or by leaving the field.
std::optional<std::string> text_field(Gui& gui, const char* id, const std::string& text,
                                      std::string_view placeholder = {});

/// A row with the setting's label and the control that its description calls for. Returns a new value.
std::optional<std::string> setting_row(Gui& gui, const Setting& setting, const Settings& settings);
/// The label alone, leaving the rest of the row for a control.
void row_label(const Gui& gui, std::string_view text);

}  // namespace monty::ui
