// What one frame holds, in words. A page lays real HTML over the canvas from this, for screen readers, phones'
// keyboards and the Tab key, and answers with `ControlEvent`s. Tests find controls by name in the same way.
#pragma once

#include <string>
#include <vector>

#include "draw/geometry.h"
#include "formats/sheets/csv.h"

namespace monty {

struct Control {
  enum class Role {
    button,
    toggle,  ///< A button that is on or off
    tab,     ///< A button that leads somewhere, and is on when that is where we are
    checkbox,
    field,       ///< Its text is wanted once it is finished
    live_field,  ///< Its text is wanted at every keystroke
    cell,        ///< A live field of the class's table
    editor,
    choice,
    slider,  ///< `value` is the position among `choices`
    heading,
    text,
    picture,
    handle,  ///< Something to drag
  };

  unsigned id = 0;  ///< The same from frame to frame
  Role role = Role::button;
  /// What it does, in no language. On the stage it is the first word of its move, since a door keeps its name when its
  /// move changes.
  std::string key;
  std::string name;
  std::string value;
  std::vector<std::string> choices;
  std::string help;
  Rect area;  ///< In pixels
  bool is_on = false;
  bool is_enabled = true;
  bool is_numeric = false;
  int marked_line = 0;  ///< Of an editor, from 1
};

/// Controls that belong together, and scroll together.
struct Section {
  enum class Role { bar, stage, panel, dialog, notice };

  unsigned id = 0;
  Role role = Role::panel;
  std::string name;
  Rect area;
  double scroll = 0;  ///< How far its controls have been moved up
  double most_scroll = 0;
  std::vector<Control> controls;
};

/// What the stage says. It hides what the stage hides.
struct Story {
  std::string headline;
  std::string subline;
  std::vector<std::string> sentences;
  Table counts;
};

struct Outline {
  std::vector<Section> sections;  ///< In the order of reading. While a dialog is open, it alone
  unsigned focus = 0;             ///< A control that asks for the keyboard in this frame
};

/// What someone did to a control, or to a section, by way of the outline.
struct ControlEvent {
  enum class Kind { press, write, enter, up, down, left, right, scroll };

  unsigned id = 0;
  Kind kind = Kind::press;
  std::string text;  ///< What was written, the position that was chosen, or how far it was scrolled
};

}  // namespace monty
