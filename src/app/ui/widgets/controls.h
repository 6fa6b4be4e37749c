// The few kinds of control that the panels and dialogs are made of. Each also goes into the frame's outline, so
// whatever is built from these works with a screen reader and a phone's keyboard.
//
// A control's `key` tells it from the others of its window, in any language. Its text is only shown.
#pragma once

#include <imgui.h>

#include <optional>
#include <string>

#include "app/ui/widgets/gui.h"

namespace monty::ui {

/// Fills the rest of the line, as a width.
inline constexpr float whole_line = -FLT_MIN;

/// Filled with the accent colour when `is_strong`. A width of 0 fits the text.
bool button(Gui& gui, std::string_view key, const std::string& text, bool is_strong = false, float width = 0);
/// For a button whose face does not say what it does, such as "+".
bool named_button(Gui& gui, std::string_view key, std::string_view face, std::string name, float width = 0);
bool toggle(Gui& gui, std::string_view key, const std::string& text, bool is_on, float width = 0);
bool named_toggle(Gui& gui, std::string_view key, std::string_view face, std::string name, bool is_on, float width = 0);
bool tab(Gui& gui, std::string_view key, const std::string& text, bool is_current, float width = 0);
/// With a chevron, to show that it opens a menu.
bool menu_button(Gui& gui, std::string_view key, std::string_view text, std::string name, float width = 0);
/// Across the line, over a part that it shows and hides. Says whether it was pressed.
bool fold_heading(Gui& gui, std::string_view key, const std::string& text, bool is_open);
/// A line of a menu, with its shortcut at the right. One that can be on has a tick when it is.
bool menu_item(Gui& gui, std::string_view key, const std::string& text, std::string_view shortcut = {},
               std::optional<bool> is_on = {});
/// Says whether it was changed.
bool checkbox(Gui& gui, std::string_view key, const std::string& text, bool& is_on);

/// These take the width of the next item, and return the position that was chosen.
std::optional<int> choice_box(Gui& gui, std::string_view key, std::string name, const std::vector<std::string>& choices,
                              int current);
std::optional<int> slider(Gui& gui, std::string_view key, std::string name, const std::vector<std::string>& stops,
                          int current);

struct Field {
  std::string key;
  std::string name;
  std::string placeholder;
  bool is_numeric = false;
  bool is_cell = false;
};

/// For text that is only wanted when it is finished: by Enter, or by leaving the field.
std::optional<std::string> text_field(Gui& gui, const Field& field, const std::string& text);

struct Typing {
  bool is_changed = false;
  bool is_entered = false;
  int rows = 0;  ///< −1 for Up and 1 for Down
};

/// For text that is wanted at every keystroke.
Typing live_field(Gui& gui, const Field& field, std::string& text);

void dialog_title(Gui& gui, std::string_view text);
void heading(Gui& gui, std::string_view text);
/// Wrapped, and never read as a format or as an ImGui label.
void words(Gui& gui, std::string_view text, Colour colour);
/// A tooltip for the control before.
void hint(Gui& gui, std::string_view text);
/// A label that leaves the rest of the row for a control, or the next row if it is very long.
void row_label(Gui& gui, std::string_view text, std::string_view help = {});

float button_width(Gui& gui, std::string_view text);
/// The width of each of `count` controls that share the rest of the line.
float share_of_line(int count);

}  // namespace monty::ui
