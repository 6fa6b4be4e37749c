// Writes down each control as it is drawn, and hands it whatever was done to it by way of the outline.
#pragma once

#include <optional>

#include "app/input/outline.h"

namespace monty::ui {

class Outliner {
 public:
  /// The next frame meets the event, and forgets it if its control is gone.
  void take(ControlEvent event);
  void begin_frame();
  void end_frame();
  const Outline& outline() const { return outline_; }

  /// Names the ImGui window that is being drawn.
  void begin_section(Section::Role role, std::string name);
  /// The item just drawn, unless the control brings its own id and area.
  std::optional<ControlEvent> note(Control control);
  /// Adds help to the control noted last.
  void explain(std::string_view help);
  void ask_focus_for_next() { next_has_focus_ = true; }

  /// For what is not drawn by ImGui. Returns the event that was meant for one of its controls.
  std::optional<ControlEvent> add(Section section);

 private:
  Section* current_section();

  Outline outline_;
  std::optional<ControlEvent> event_;
  bool next_has_focus_ = false;
};

}  // namespace monty::ui
