// The presenter's view, which fills a window of its own: the step's note and answers, what comes next, and the clock.
#pragma once

#include <cstddef>
#include <string_view>

#include "app/input/outline.h"
#include "app/session/lessons/notes_reader.h"
#include "app/ui/widgets/gui.h"

namespace monty::ui {

class NotesView {
 public:
  NotesView(Gui& gui, NotesReader& reader) : gui_(gui), reader_(reader) {}

  /// Says whether the key meant something.
  bool use_key(std::string_view key, bool is_repeat);
  void draw(Rect screen);
  /// What a screen reader says when the step changes.
  Story story() const;

 private:
  bool shows_notes() const { return !reader_.is_covered() && !reader_.lesson().steps.empty(); }
  void draw_message(Rect area);
  void draw_clock(Rect area);
  void draw_step();
  void draw_next();
  void draw_plan();
  void draw_buttons(Rect area);

  Gui& gui_;
  NotesReader& reader_;
  std::size_t drawn_step_ = 0;
  int rows_to_scroll_ = 0;
};

}  // namespace monty::ui
