// Asks whose the results are that a lesson would start over.
#pragma once

#include "app/session/class_control.h"
#include "app/ui/widgets/gui.h"

namespace monty::ui {

class WhoseDialog {
 public:
  WhoseDialog(Gui& gui, Classes& classes, ClassControl& control) : gui_(gui), classes_(classes), control_(control) {}

  void draw();

 private:
  void draw_newcomer();

  Gui& gui_;
  Classes& classes_;
  ClassControl& control_;
  std::string summary_;
  ClassDay newcomer_;  ///< The class that is in the room, if the results are not its own
};

/// A field that renames the class at each keystroke.
void draw_class_name(Gui& gui, KeptClasses& kept, const ClassEntry& entry);

}  // namespace monty::ui
