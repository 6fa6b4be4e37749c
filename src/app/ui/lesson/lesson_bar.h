// The lesson's place in the bars: the offer of a lesson, or the arrows and the step's title.
#pragma once

#include "app/session/lessons/lessons.h"
#include "app/ui/widgets/gui.h"
#include "app/ui/widgets/shortcuts.h"
#include "lab/lab.h"

namespace monty::ui {

class LessonBar {
 public:
  LessonBar(Gui& gui, Lab& lab, Lessons& lessons, const SendMove& send)
      : gui_(gui), lab_(lab), lessons_(lessons), send_(send) {}

  float room(bool is_brief) const;
  void draw(bool is_brief);

 private:
  const NamedLesson* only_offer() const;
  std::string bar_text(bool is_brief) const;
  float text_width(bool is_brief) const;

  Gui& gui_;
  Lab& lab_;
  Lessons& lessons_;
  const SendMove& send_;
};

}  // namespace monty::ui
